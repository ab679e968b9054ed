import { element } from "../dom";
import { entryNotices } from "./notices";
import { studentList } from "./studentList";
import { distribution, mostAlike, mostFailed } from "./summaries";
import type { Desk, Screen } from "./View";

export function classScreen(desk: Desk): Screen {
  const notices = entryNotices(desk, ["disputed", "invalid", "stray"]);
  const students = studentList(desk);
  const summaries = element("div", {}, distribution(desk), mostFailed(desk), mostAlike(desk));
  const screen = element(
    "div",
    {},
    element("h1", { class: "unseen", tabindex: "-1" }, "The class"),
    notices.element,
    element("div", { class: "overview" }, summaries, students.element),
  );
  summaries.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-filter]"))
      students.element.querySelector(".filters")?.scrollIntoView({ block: "nearest" });
  });
  return {
    title: "The class",
    element: screen,
    refresh(): void {
      notices.refresh();
      students.refresh();
      for (const one of screen.querySelectorAll<HTMLElement>("[data-filter]"))
        one.ariaPressed = String(one.dataset.filter === desk.selection.filter.name);
    },
  };
}
