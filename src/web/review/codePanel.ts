import type { Code } from "../../code/Code";
import { type Fact, factsOf } from "../../code/facts";
import { button, element } from "../dom";
import { lineOf, Listing } from "./Listing";
import { aside, shortList } from "./parts";
import { visible } from "./text";

const HEADINGS: Readonly<Record<Fact["kind"], string>> = {
  "not private": "Should be private",
  "extra member": "Beyond the assignment",
  "no doc comment": "No doc comment",
};
const MOST_LISTED = 4;

/** A student's code, and beside it the facts that a reader would otherwise hunt for. */
export function codePanel(code: Code, reference: Code): HTMLElement {
  if (code.files.length === 0) return aside("None of the seven classes was found.");
  const facts = factsOf(code, reference);
  const spans = facts.map(({ span, text }) => ({ ...span, title: text }));
  const listing = new Listing(code, spans);
  const fileName = (file: number): string =>
    visible(code.files[file]?.path.replace(/^.*[\\/]/, "") ?? "");

  function drawFact(fact: Fact): HTMLElement {
    const link = button(visible(fact.text), "", () =>
      listing.select(facts.indexOf(fact))?.scrollIntoView({ block: "center" }),
    );
    link.append(element("small", {}, ` ${fileName(fact.span.file)}:${lineOf(code, fact.span)}`));
    return link;
  }

  const groups = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const some = facts.filter((fact) => fact.kind === kind);
    return [
      element("h3", {}, heading, element("small", {}, ` ${some.length || "none"}`)),
      shortList(some, MOST_LISTED, drawFact),
    ];
  });
  const files = shortList(listing.files, Infinity, (file, index) =>
    button(fileName(index), "", () => {
      file.scrollIntoView();
      file.querySelector("h3")?.focus({ preventScroll: true });
    }),
  );
  return element(
    "div",
    { class: "code-panel" },
    element("div", { class: "facts" }, ...groups, element("h3", {}, "Files"), files),
    listing.element,
  );
}
