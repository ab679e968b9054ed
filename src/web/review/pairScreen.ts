import type { Code } from "../../code/Code";
import type { Pair } from "../../code/similarity";
import { button, element } from "../dom";
import { addressOf, addressOfPair } from "./addresses";
import { Listing } from "./Listing";
import { aside, stepper } from "./parts";
import { ONLY_EVIDENCE } from "./summaries";
import { percent } from "./text";
import type { Desk, Screen } from "./View";

const NO_CODE: Code = { language: "typescript", files: [] };
/** Room above a match for the file's name and a few lines. */
const PIXELS_ABOVE = 90;

/** Two submissions side by side, with what they share marked. */
export function pairScreen({ review }: Desk, pair: Pair, place: number): Screen {
  const { pairs } = review.report;
  const matches = review.unpack("matches", place);
  const first = review.workOf(pair.first)?.code ?? NO_CODE;
  const codes = { first, second: review.workOf(pair.second)?.code ?? review.referenceFor(first) };
  const counter = element("span", { role: "status" });
  let current = -1;

  const sides = (["first", "second"] as const).map((side) => {
    const spans = matches.map((match) => match[side]);
    const listing = new Listing(codes[side], spans);
    listing.onSpanClick(show);
    const name = review.nameOf(pair[side]);
    const [sender] = review.sendersOf(pair[side]);
    const attributes = { class: "pane", tabindex: "0", "aria-label": `The ${side} one’s code` };
    const pane = element("section", attributes, listing.element);
    const heading = element(
      "h2",
      {},
      sender ? element("a", { href: addressOf(sender) }, name) : name,
    );
    return { listing, pane, column: element("div", {}, heading, pane) };
  });

  function show(match: number): void {
    current = (match + matches.length) % matches.length || 0;
    counter.textContent = matches.length > 0 ? `Match ${current + 1} of ${matches.length}` : "";
    for (const { listing, pane } of sides) {
      const top = listing.select(current)?.getBoundingClientRect().top;
      if (top !== undefined)
        pane.scrollBy(0, top - pane.getBoundingClientRect().top - PIXELS_ABOVE);
    }
  }

  const [previous, next] = [place - 1, place + 1].map((one) => pairs[one] && addressOfPair(one));
  const title = `${percent(pair.similarity)} alike`;
  return {
    title,
    previous,
    next,
    element: element(
      "div",
      { class: "pair" },
      element(
        "div",
        { class: "heading" },
        element("h1", { tabindex: "-1" }, title),
        stepper("Pair", { place, count: pairs.length, previous, next }),
      ),
      element(
        "div",
        { class: "row matches" },
        button("Previous match", "", () => show(current - 1)),
        button("Next match", "", () => show(current + 1)),
        counter,
        aside(ONLY_EVIDENCE),
      ),
      element("div", { class: "columns" }, ...sides.map(({ column }) => column)),
    ),
    refresh(): void {
      if (current < 0) show(0);
    },
  };
}
