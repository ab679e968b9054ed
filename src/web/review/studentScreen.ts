import type { Work } from "../../review/Report";
import { button, element } from "../dom";
import { addressOf, addressOfPair } from "./addresses";
import { codePanel } from "./codePanel";
import { failuresPanel } from "./failuresPanel";
import { marksForm } from "./marksForm";
import { entryNotices } from "./notices";
import { aside, linkTo, shortList, stepper, tagsOf } from "./parts";
import type { Person, Review } from "./Review";
import { percent, visible } from "./text";
import type { Desk, Screen } from "./View";

const MOST_PAIRS_NAMED = 3;
const MOST_REMARKS = 4;

/** The reader's last choice, which holds for the next student too. */
let prefersCode = false;

export function studentScreen(desk: Desk, person: Person): Screen {
  const { review, selection } = desk;
  const { submission, student, notes } = person.row;
  const round = selection.roundWith(person);
  const place = round.indexOf(person);
  const [previous, next] = [round[place - 1], round[place + 1]].map((one) => one && addressOf(one));
  const work = review.workOf(submission);
  const group = review.groupOf(person);
  const form = marksForm(desk, person);
  const notices = entryNotices(desk, ["disputed"], (entry) =>
    group.some(({ key }) => key === entry.person),
  );

  const details = [...new Set([student.id, student.email, submission])]
    .map(visible)
    .filter((detail) => detail !== "" && detail !== person.name);
  const heading = element(
    "div",
    { class: "heading" },
    element("h1", { tabindex: "-1", dir: "auto" }, person.name),
    ...details.map((detail) => element("bdi", { class: "quiet" }, detail)),
    ...tagsOf(person),
    stepper("Student", { place, count: round.length, previous, next }),
  );
  const reading = element(
    "div",
    {},
    ...groupNote(group, person),
    ...similarityNote(review, submission),
    shortList(remarksOf(notes, work?.notes ?? []), MOST_REMARKS, (remark) =>
      element("p", { class: "remark" }, visible(remark)),
    ),
    work === null ? aside("There is no code to show.") : panels(review, work, form.element),
  );
  return {
    title: person.name,
    previous,
    next,
    element: element(
      "div",
      {},
      heading,
      notices.element,
      element("div", { class: "student" }, reading, form.element),
    ),
    refresh(): void {
      notices.refresh();
      form.refresh();
    },
  };
}

/** The row's notes are joined by bars, which a compiler's own notes may have in them too. */
function remarksOf(joined: string, graders: readonly string[]): string[] {
  const others = graders.reduce((rest, note) => rest.replace(note, ""), joined);
  return [...others.split(" | ").filter(Boolean), ...graders];
}

function groupNote(group: readonly Person[], person: Person): HTMLElement[] {
  const others = group.filter((member) => member !== person).map(linkTo);
  if (others.length === 0) return [];
  return [aside("In a group with ", ...withCommas(others), ". Readability goes to all of them.")];
}

function similarityNote(review: Review, label: string): HTMLElement[] {
  const links = review.report.pairs.flatMap(({ first, second, similarity }, index) => {
    if (first !== label && second !== label) return [];
    const text = `${review.nameOf(first === label ? second : first)} (${percent(similarity)})`;
    return element("a", { href: addressOfPair(index) }, text);
  });
  if (links.length === 0) return [];
  return [aside("Most like ", ...withCommas(links.slice(0, MOST_PAIRS_NAMED)), ".")];
}

function withCommas(nodes: readonly Node[]): (Node | string)[] {
  return nodes.flatMap((node) => [", ", node]).slice(1);
}

function panels(review: Review, { code, failures }: Work, form: HTMLElement): HTMLElement {
  const panel = element("section");
  const tabs = [
    { name: `Failures (${failures.length})`, draw: () => failuresPanel(review, failures) },
    { name: "Code", draw: () => codePanel(code, review.referenceFor(code)) },
  ];
  const buttons = tabs.map(({ name }, index) => {
    const tab = button(name, "", () => show((prefersCode = index === 1)));
    tab.id = `tab-${index}`;
    return tab;
  });
  function show(isCode: boolean): void {
    for (const [index, { name, draw }] of tabs.entries()) {
      const isShown = index === Number(isCode);
      buttons[index]?.setAttribute("aria-pressed", String(isShown));
      if (isShown) panel.replaceChildren(element("h2", { class: "unseen" }, name), draw());
    }
  }
  show(prefersCode || failures.length === 0);
  const toMarks = button("Marks ↓", "to-marks", () => form.scrollIntoView());
  return element("div", {}, element("div", { class: "row tabs" }, ...buttons, toMarks), panel);
}
