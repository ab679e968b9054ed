// A question whose answer is typed.
import { isAccepted, isBlank } from "../../../adventure/puzzles/typedAnswer";
import { button, element } from "../../dom";
import { panelMakers } from "../makers";
import "./typed.css";

/** Safari ends a composition before it tells of the key, and marks the key only with this code. */
const IME_KEY_CODE = 229;

panelMakers().puzzles.question = (puzzle, { t, tell, answer }) => {
  const field = element("input", {
    type: "text",
    dir: "auto",
    "aria-label": t("panel-your-answer"),
    "aria-describedby": "panel-question",
    placeholder: t("panel-your-answer"),
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
  });

  function submit(): void {
    field.focus();
    if (isBlank(field.value)) return tell(t("panel-type-first"));
    field.select();
    answer(isAccepted(puzzle, field.value));
  }

  field.addEventListener("input", () => tell());
  // There is no form, because a sandboxed frame may not submit one.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.repeat) return;
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    submit();
  });
  return {
    body: element("div", { class: "typed" }, field, button(t("panel-answer"), "submit", submit)),
    instruction: "",
    widths: [25],
    focus: () => field.focus({ preventScroll: true }),
  };
};
