// Multiple choice, and conversations.
import { dealChoices } from "../../../adventure/puzzles/deal";
import { isRightChoice } from "../../../adventure/puzzles/judge";
import type { Option } from "../../../adventure/things/TalkThing";
import { element } from "../../dom";
import { panelMakers } from "../makers";
import { cardOf, moveFocus } from "../pieces";
import "./choices.css";

panelMakers().puzzles.pick = (puzzle, frame) => {
  const cards = dealChoices(puzzle, Math.random).map((choice) => {
    const card = cardOf(choice, frame);
    card.addEventListener("click", ({ detail }) => {
      // A double click is one answer.
      if (detail > 1 && card.matches(".tried")) return;
      card.classList.add("tried");
      card.setAttribute("aria-description", frame.t("panel-tried"));
      frame.answer(isRightChoice(puzzle, choice));
    });
    return card;
  });
  return {
    body: element("div", { class: "choices" }, ...cards),
    instruction: frame.t("panel-pick-how"),
    widths: [25, 36],
    focus: () => cards[0]?.focus({ preventScroll: true }),
    onKey: (event) => moveFocus(event, cards),
  };
};

panelMakers().talk = (thing, frame) => {
  const body = element("div", { class: "options", role: "group" });
  body.ariaLabel = frame.t("panel-options");
  const said = new Set<number>();
  let buttons: HTMLElement[] = [];
  const focus = (): void => buttons[0]?.focus();

  function offer(): void {
    buttons = thing.options.map((option) => {
      const attributes = {
        type: "button",
        class: said.has(option.index) ? "said" : "",
        dir: "auto",
      };
      const button = element("button", attributes, option.words);
      button.addEventListener("click", () => say(option));
      return button;
    });
    body.replaceChildren(...buttons);
  }

  function say(option: Option): void {
    if (!thing.say(option)) return frame.close();
    said.add(option.index);
    frame.ask(option.reply);
    offer();
    focus();
  }

  offer();
  return {
    body,
    instruction: "",
    widths: [25, 36],
    focus,
    onKey: (event) => moveFocus(event, buttons),
  };
};
