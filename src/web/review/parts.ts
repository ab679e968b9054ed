// Small pieces that several screens use.
import { button, element } from "../dom";
import { addressOf, CLASS_ADDRESS } from "./addresses";
import type { Person } from "./Review";
import { counted } from "./text";

type Content = Node | string;

export function card(title: string, className: string, ...content: Content[]): HTMLElement {
  const attributes = { class: `card ${className}`, "aria-label": title };
  return element("section", attributes, element("h2", {}, title), ...content);
}

export function aside(...content: Content[]): HTMLElement {
  return element("p", { class: "quiet" }, ...content);
}

export function linkTo(person: Person): HTMLElement {
  return element("a", { href: addressOf(person), dir: "auto" }, person.name);
}

export function tag(text: string, tone: "plain" | "warning" = "plain"): HTMLElement {
  return element("span", { class: `tag ${tone}` }, text);
}

export function tagsOf({ row: { submission, score, late } }: Person): HTMLElement[] {
  if (submission === "") return [tag("sent nothing", "warning")];
  const tags = score === null ? [tag("not graded", "warning")] : [];
  if (late === null) return tags;
  const days = late.days === null ? "late" : `${counted(late.days, "day")} late`;
  return [...tags, tag(late.percentOff > 0 ? `${days}, ${late.percentOff}% off` : days, "warning")];
}

/** Sets how much of its room a bar fills. The page's policy forbids a style attribute. */
export function bar(part: number): HTMLElement {
  const filled = element("span", { class: "bar" });
  filled.style.setProperty("--part", String(part));
  return filled;
}

/** A list that draws only its first items until it is asked for the rest. */
export function shortList<Item>(
  items: readonly Item[],
  most: number,
  draw: (item: Item, index: number) => Content,
): HTMLElement {
  const itemOf = (item: Item, index: number): HTMLElement => element("li", {}, draw(item, index));
  const list = element("ul", { class: "plain" }, ...items.slice(0, most).map(itemOf));
  const more = button(`Show all ${items.length}`, "more", () => {
    list.append(...items.slice(most).map((item, index) => itemOf(item, most + index)));
    list.children[most]?.querySelector<HTMLElement>("a, button")?.focus();
    more.remove();
  });
  return element("div", {}, list, ...(items.length > most ? [more] : []));
}

/** The way back to the class, and on through a list of `count`. */
export function stepper(
  noun: string,
  {
    place,
    count,
    previous,
    next,
  }: { place: number; count: number; previous?: string; next?: string },
): HTMLElement {
  const step = (label: string, href: string | undefined): HTMLElement =>
    href === undefined
      ? element("span", { class: "step", "aria-disabled": "true" }, label)
      : element("a", { class: "step", id: `step-${label}`, href }, label);
  return element(
    "nav",
    { class: "stepper", "aria-label": `${noun}s` },
    step("Class", CLASS_ADDRESS),
    element("span", { class: "quiet" }, `${place + 1} of ${count}`),
    step("Previous", previous),
    step("Next", next),
  );
}
