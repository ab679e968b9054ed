import type { Failure } from "../../review/Report";
import { element } from "../dom";
import { aside } from "./parts";
import { replayView } from "./replayView";
import type { Review } from "./Review";
import { counted, visible } from "./text";

const LABELLED = /^([A-Z][a-z, ]+): (.*)/s;
/** What went wrong is told first. These come after its picture. */
const SETTING = /^(Given|Mouse)/;
const MOST_LINES_UNSCROLLED = 14;

interface Term {
  readonly label: string;
  readonly texts: string[];
}

export function failuresPanel(review: Review, failures: readonly Failure[]): HTMLElement {
  if (failures.length === 0) return aside("Every check passed.");
  const titleOf = (number: string): string => `${number} ${review.check(number)?.name}`;
  const costOf = (number: string): HTMLElement => {
    const { points = 0, half } = review.check(number) ?? {};
    return element("small", {}, ` ${counted(points, "point")}, ${half}`);
  };

  const inFull = failures
    .filter(({ because }) => because === null)
    .map(({ number, lines, replay }) => {
      const terms = termsIn(lines);
      return element(
        "article",
        { class: "card" },
        element("h3", {}, titleOf(number), costOf(number)),
        aside(review.check(number)?.sentence ?? ""),
        ...listOf(terms.filter(({ label }) => !SETTING.test(label))),
        ...(replay === null ? [] : [replayView(replay)]),
        ...listOf(terms.filter(({ label }) => SETTING.test(label))),
      );
    });
  const following = failures.flatMap(({ number, because }) =>
    because === null
      ? []
      : element("li", {}, titleOf(number), costOf(number), aside(visible(because))),
  );
  const rest = element(
    "article",
    { class: "card following" },
    element("h3", {}, "These follow from another failure"),
    element("ul", { class: "plain" }, ...following),
  );
  return element("div", {}, ...inFull, ...(following.length > 0 ? [rest] : []));
}

/** Sets the grader's lines under their labels. One that is set in belongs to the label before it. */
function termsIn(lines: readonly string[]): Term[] {
  const terms: Term[] = [];
  for (const line of lines) {
    const last = terms.at(-1);
    const [, label = "Note", text = line] = LABELLED.exec(line) ?? [];
    if (last && line.startsWith(" ")) last.texts.push(line.trimStart());
    else terms.push({ label, texts: [text] });
  }
  return terms;
}

function listOf(terms: readonly Term[]): HTMLElement[] {
  const list = element(
    "dl",
    { class: "words" },
    ...terms.flatMap(({ label, texts }) => [
      element("dt", {}, label),
      element(
        "dd",
        texts.length > MOST_LINES_UNSCROLLED ? { class: "long", tabindex: "0" } : {},
        visible(texts.join("\n")),
      ),
    ]),
  );
  return terms.length > 0 ? [list] : [];
}
