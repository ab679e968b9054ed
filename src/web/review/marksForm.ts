import { finalMark, type Row } from "../../review/marks";
import { type Field, FIELDS, partOf, readabilityOutOf, typedInParts } from "../../review/typed";
import { button, element } from "../dom";
import { aside, card } from "./parts";
import type { Person } from "./Review";
import type { Desk, View } from "./View";

interface Control {
  readonly input: HTMLInputElement | HTMLTextAreaElement;
  readonly field: Field;
  /** A criterion's title, or null for the field's own text. */
  readonly part: string | null;
}

/** Every key that is typed here is entered at once. */
export function marksForm({ review, book }: Desk, person: Person): View {
  const { criteria, gradebook } = review.report;
  const controls: Control[] = [];

  function enterParts(textOf: (title: string, points: number) => string): void {
    const parts = criteria.map(({ title, points }) => [title, textOf(title, points)] as const);
    book.enter(person, "readability", typedInParts(Object.fromEntries(parts), criteria));
  }
  const typedPart = (title: string): string => partOf(book.typedFor(person, "readability"), title);

  function line(
    label: string,
    hint: string,
    field: Field,
    part: string | null,
    most?: number,
  ): HTMLElement {
    // The same id for every student, so that the focus stays in its place from one to the next.
    const id = `mark-${controls.length}`;
    const attributes = { id, autocomplete: "off", "aria-describedby": `${id}-hint` };
    const input =
      field === "comment"
        ? element("textarea", { ...attributes, rows: "3" })
        : element("input", { ...attributes, inputmode: most === undefined ? "text" : "decimal" });
    input.addEventListener("input", () => {
      if (part === null) book.enter(person, field, { text: input.value, parts: {} });
      else enterParts((title) => (title === part ? input.value : typedPart(title)));
    });
    controls.push({ input, field, part });
    return element(
      "div",
      { class: `mark ${part === null ? field : "part"}` },
      element("label", { for: id }, label),
      element("small", { id: `${id}-hint` }, hint),
      input,
      element("span", { class: "most quiet" }, most === undefined ? "" : `/${most}`),
    );
  }

  const readability = (): HTMLElement[] => [
    ...criteria.map(({ title, asks, points }) => line(title, asks, "readability", title, points)),
    button("Full points for the rest", "more", () =>
      enterParts((title, points) => typedPart(title).trim() || String(points)),
    ),
    line(
      "Readability",
      "Every part, or just this.",
      "readability",
      null,
      readabilityOutOf(criteria),
    ),
  ];
  const problems = element("p", { class: "problems", role: "alert" });
  const total = element("p", { class: "total" });
  const form = card(
    `Marks for ${person.name}`,
    "marks",
    ...(criteria.length > 0 ? readability() : []),
    line("Adjustment", "Added last, such as 2 or -1.5.", "adjustment", null),
    problems,
    line("Comment", "The student reads it.", "comment", null),
    total,
    aside("Ctrl+Enter: next student. With Shift: previous. Outside a field: J and K."),
  );

  function refresh(): void {
    for (const { input, field, part } of controls) {
      const typed = book.typedFor(person, field);
      const text = part === null ? typed.text : partOf(typed, part);
      if (input.value !== text) input.value = text;
      input.ariaInvalid = String(book.problemsFor(person, field).some((one) => one.part === part));
    }
    const wrong = FIELDS.flatMap((field) => book.problemsFor(person, field));
    problems.textContent = wrong.map(({ text }) => text).join(" ");
    const row = book.rowOf(person);
    const mark = finalMark(row);
    total.replaceChildren(
      element("strong", {}, mark === null ? "No mark" : `${mark} of ${gradebook.outOf}`),
      element("small", {}, ` ${describeSum(row, book.isUnmarked(person))}`),
    );
  }
  return { element: form, refresh };
}

function describeSum({ score, late, marks }: Row, isUnmarked: boolean): string {
  if (score === null) return "With no score, only an adjustment gives a mark.";
  const parts = [
    `checks ${score.total}`,
    isUnmarked && "readability not given yet",
    marks.readability !== null && `readability ${marks.readability}`,
    late?.percentOff && `${late.percentOff}% off`,
    marks.adjustment && `adjusted by ${marks.adjustment}`,
  ];
  return parts.filter(Boolean).join(", ");
}
