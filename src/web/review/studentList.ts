import { finalMark } from "../../review/marks";
import { readabilityOutOf } from "../../review/typed";
import { button, element } from "../dom";
import { aside, card, linkTo, tag, tagsOf } from "./parts";
import type { Person } from "./Review";
import { EVERYONE, type Filter, type Order, ORDERS } from "./Selection";
import { filterButton } from "./summaries";
import { visible } from "./text";
import { NEXT_RUN } from "./toolbar";
import type { Desk, View } from "./View";

/** Laying out hundreds of rows would slow the opening, and every key of a search. */
const ROWS_AT_FIRST = 50;

export function studentList(desk: Desk): View {
  const { review, book, selection } = desk;
  const { criteria, gradebook } = review.report;
  const usualFilters: Filter[] = [
    EVERYONE,
    { name: "Unmarked", has: (person) => book.isUnmarked(person) },
    { name: "Late", has: ({ row }) => row.late !== null },
    { name: "Sent nothing", has: ({ row }) => row.submission === "" },
    { name: "Not graded", has: ({ row }) => row.submission !== "" && row.score === null },
  ];
  const chips = usualFilters.map((filter) => ({ filter, chip: filterButton(desk, filter) }));
  const otherChip = button("", "", () => selection.change({ filter: EVERYONE }));
  otherChip.ariaPressed = "true";

  const label = "Search by name, id or email";
  const search = element("input", { type: "search", "aria-label": label, placeholder: label });
  search.addEventListener("input", () => selection.change({ search: search.value }));

  const outOf: Record<Order, number | undefined> = {
    Student: undefined,
    Checks: gradebook.rows.find(({ score }) => score !== null)?.score?.outOf,
    Readability: readabilityOutOf(criteria),
    Total: gradebook.outOf,
  };
  const headings = ORDERS.map((order) => {
    const sort = button(order, "", () =>
      selection.change({
        order,
        isDescending: selection.order === order && !selection.isDescending,
      }),
    );
    if (outOf[order]) sort.append(element("small", {}, ` /${outOf[order]}`));
    return element("th", { scope: "col" }, sort);
  });

  let most = ROWS_AT_FIRST;
  const body = element("tbody");
  const nobody = aside("Nobody fits.");
  const more = button("", "more", () => {
    most = Infinity;
    refresh();
    body.rows[ROWS_AT_FIRST]?.querySelector("a")?.focus();
  });

  function refresh(): void {
    const people = selection.list();
    body.replaceChildren(...people.slice(0, most).map((person) => rowOf(desk, person)));
    nobody.hidden = people.length > 0;
    more.hidden = people.length <= most;
    more.textContent = `Show all ${people.length}`;
    for (const { filter, chip } of chips) {
      const count = review.people.filter(filter.has).length;
      chip.textContent = `${filter.name} ${count}`;
      chip.hidden = count === 0 && filter !== selection.filter;
    }
    otherChip.hidden = usualFilters.includes(selection.filter);
    otherChip.textContent = `${selection.filter.name} ✕`;
    const direction = selection.isDescending ? "descending" : "ascending";
    for (const [index, heading] of headings.entries())
      heading.ariaSort = ORDERS[index] === selection.order ? direction : null;
  }

  const content = [
    element("div", { class: "row filters" }, search, ...chips.map(({ chip }) => chip), otherChip),
    element("table", {}, element("thead", {}, element("tr", {}, ...headings)), body),
    nobody,
    more,
    aside(`What you enter is kept in this browser. ${NEXT_RUN}`),
  ];
  return { element: card("Students", "students", ...content), refresh };
}

function rowOf({ review, book }: Desk, person: Person): HTMLElement {
  const row = book.rowOf(person);
  const cell = (content: Node | number | null): HTMLElement =>
    element("td", {}, content instanceof Node ? content : String(content ?? "–"));
  return element(
    "tr",
    {},
    element(
      "th",
      { scope: "row" },
      linkTo(person),
      element("small", {}, visible(row.student.id || row.student.email)),
      ...(review.groupOf(person).length > 1 ? [tag("group")] : []),
      ...tagsOf(person),
    ),
    cell(row.score?.total ?? null),
    cell(book.isUnmarked(person) ? element("small", {}, "unmarked") : row.marks.readability),
    cell(finalMark(row)),
  );
}
