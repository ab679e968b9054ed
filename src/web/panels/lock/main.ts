// A lock of dials.
import { dealDials, dealFaces } from "../../../adventure/puzzles/deal";
import { isRightRow } from "../../../adventure/puzzles/judge";
import { button, element } from "../../dom";
import { panelMakers } from "../makers";
import { typedKey } from "../typedKey";
import { Dial } from "./Dial";
import "./lock.css";

panelMakers().puzzles.lock = (puzzle, frame) => {
  const faces = dealFaces(puzzle, Math.random);
  const dials = dealDials(puzzle, faces, Math.random).map(
    (face, index) => new Dial(faces, face, index + 1, frame),
  );
  const letters = Math.max(...faces.map(({ text, picture }) => (picture ? 0 : [...text].length)));
  const body = element(
    "div",
    {
      class: letters > 2 ? "lock words" : "lock",
      style: `--letters:${letters};--dials:${dials.length};--half:${Math.ceil(dials.length / 2)}`,
    },
    element("div", { class: "case" }, ...dials.map(({ root }) => root)),
  );

  function pull(): void {
    const shown = dials.map(({ face }) => face);
    frame.answer(isRightRow(puzzle, shown));
  }

  function onKey(event: KeyboardEvent): void {
    const index = dials.findIndex(({ root }) => root.contains(document.activeElement));
    const [dial, typed] = [dials[index], typedKey(event)];
    if (dial === undefined) return;
    if (event.key === "Enter") pull();
    else if (event.key === "ArrowUp") dial.turn(1);
    else if (event.key === "ArrowDown") dial.turn(-1);
    else if (event.key === "ArrowRight") dials[index + 1]?.window.focus();
    else if (event.key === "ArrowLeft" || event.key === "Backspace")
      dials[index - 1]?.window.focus();
    else if (typed === null) return;
    else if (dial.type(typed)) dials[index + 1]?.window.focus();
    event.preventDefault();
  }

  return {
    body,
    instruction: frame.t("panel-lock-how"),
    submit: button(frame.t("panel-open"), "submit", pull),
    widths: [24, 30, 40],
    staysWhole: true,
    focus: () => dials[0]?.window.focus({ preventScroll: true }),
    onKey,
  };
};
