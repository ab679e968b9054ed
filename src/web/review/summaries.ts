// The class at a glance. Each bar leads to the students who are in it.
import { type Score, sumOf, toHundredths } from "../../review/marks";
import { button, element } from "../dom";
import { addressOfPair } from "./addresses";
import { aside, bar, card, shortList } from "./parts";
import type { Filter } from "./Selection";
import { counted, percent } from "./text";
import type { Desk } from "./View";

const BANDS = 10;
const MOST_LISTED = 5;

export const ONLY_EVIDENCE =
  "Honest solutions of seven short classes are much alike. This is evidence for you to judge, and changes no score.";

export function filterButton({ selection }: Desk, filter: Filter, ...content: Node[]): HTMLElement {
  const created = button("", "", () => selection.toggle(filter));
  created.dataset.filter = filter.name;
  created.append(...content);
  return created;
}

export function distribution(desk: Desk): HTMLElement {
  const scores = desk.review.people.flatMap(({ row }) => row.score ?? []);
  const outOf = scores[0]?.outOf;
  if (outOf === undefined) return card("Scores", "", aside("Nobody has a score."));

  const bandOf = ({ total }: Score): number =>
    Math.min(BANDS - 1, Math.floor((total * BANDS) / (outOf || 1)));
  const counts = Array.from(
    { length: BANDS },
    (_, band) => scores.filter((score) => bandOf(score) === band).length,
  );
  const edge = (band: number): number => toHundredths((band * outOf) / BANDS);
  const columns = counts.map((count, band) => {
    const name = `Scored ${edge(band)} to ${band < BANDS - 1 ? "under " : ""}${edge(band + 1)}`;
    const column = filterButton(
      desk,
      { name, has: ({ row }) => row.score !== null && bandOf(row.score) === band },
      element("span", {}, count > 0 ? String(count) : ""),
      bar(count / Math.max(...counts)),
    );
    column.ariaLabel = column.title = `${name}: ${counted(count, "student")}`;
    return column;
  });
  const ticks = [0, BANDS / 2, BANDS].map((band) => element("span", {}, String(edge(band))));
  const totals = scores.map(({ total }) => total).sort((a, b) => a - b);
  const middle = totals.slice((totals.length - 1) >> 1, (totals.length >> 1) + 1);
  return card(
    "Scores",
    "",
    aside(`The checks, out of ${outOf}. Mean ${meanOf(totals)}, median ${meanOf(middle)}.`),
    element("div", { class: "histogram" }, ...columns),
    element("div", { class: "axis quiet", "aria-hidden": "true" }, ...ticks),
  );
}

function meanOf(values: readonly number[]): string {
  return (sumOf(values) / values.length).toFixed(1);
}

export function mostFailed(desk: Desk): HTMLElement {
  const { checks, graded } = desk.review.report;
  const counts = new Map<string, number>();
  for (const number of graded.flatMap(({ failed }) => failed))
    counts.set(number, (counts.get(number) ?? 0) + 1);
  const failed = checks
    .map((check) => ({ ...check, count: counts.get(check.number) ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const list = shortList(failed, MOST_LISTED, ({ number, name, sentence, count }) => {
    const line = filterButton(
      desk,
      { name: `Failed ${number}`, has: (person) => person.failed.includes(number) },
      ...ranking(`${number} ${name}`, `${count} of ${graded.length}`, count / graded.length),
    );
    line.title = sentence;
    return line;
  });
  return card("Most failed", "ranked", failed.length > 0 ? list : aside("No check was failed."));
}

export function mostAlike({ review }: Desk): HTMLElement {
  const { pairs } = review.report;
  if (pairs.length === 0) return card("Most alike", "", aside("No two submissions stand out."));
  const list = shortList(pairs, MOST_LISTED, ({ first, second, similarity }, index) => {
    const names = `${review.nameOf(first)} · ${review.nameOf(second)}`;
    const content = ranking(names, percent(similarity), similarity);
    return element("a", { href: addressOfPair(index) }, ...content);
  });
  return card("Most alike", "ranked", aside(ONLY_EVIDENCE), list);
}

function ranking(name: string, figure: string, part: number): Node[] {
  return [element("span", {}, name), element("span", { class: "quiet" }, ` ${figure}`), bar(part)];
}
