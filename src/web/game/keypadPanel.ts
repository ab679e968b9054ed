import type { KeypadThing } from "../../adventure/things/KeypadThing";
import { t } from "../../words/words";
import { capitalised, openDialog } from "../dialog";
import { button, element } from "../dom";

const DIGITS = "1234567890";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function keysOf({ data: { setting } }: KeypadThing): string {
  return (/\d/.test(setting) ? DIGITS : "") + (/[A-Z]/.test(setting) ? LETTERS : "");
}

/** The key that a keyboard event types, in capitals, if it is a plain one. */
export function typedKey(event: KeyboardEvent): string | null {
  const isPlain =
    event.key.length === 1 && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  return isPlain ? event.key.toUpperCase() : null;
}

/** Shows a keypad's keys, to tap or type. `firstKey` is one that was typed to open it. */
export function openKeypad(
  keypad: KeypadThing,
  firstKey: string | null,
  onWrong: () => void,
): HTMLDialogElement {
  const { length } = keypad.data.setting;
  const keys = keysOf(keypad);
  const display = element("output", {
    class: "display",
    "aria-label": t("keypad-entered"),
    tabindex: "-1",
  });
  const verdict = element("p", { class: "verdict", role: "status" });
  const instruction = t(
    keys === DIGITS ? "keypad-digits" : keys === LETTERS ? "keypad-letters" : "keypad-keys",
    { count: length },
  );

  function show(message: string): void {
    display.textContent = [...keypad.entered.padEnd(length, "·")].join(" ");
    verdict.textContent = message;
  }

  function press(key: string): void {
    const attempt = keypad.entered + key;
    const result = keypad.pressKey(key);
    show(result === "wrong" ? t("keypad-wrong", { attempt }) : instruction);
    if (result === "wrong") onWrong();
    if (result === "right") dialog.close();
  }

  function erase(): void {
    keypad.erase();
    show(instruction);
  }

  const grid = element(
    "div",
    { class: keys === DIGITS ? "keys digits" : "keys" },
    ...[...keys].map((key) => button(key, "key", () => press(key))),
    button(t("keypad-erase"), "erase", erase),
  );
  const dialog = openDialog(capitalised(keypad.data.label), "keypad", display, verdict, grid);
  dialog.addEventListener("keydown", (event) => {
    const key = typedKey(event);
    const isTyping = document.activeElement === display;
    if (event.key !== "Backspace" && (key === null || (key === " " && !isTyping))) return;
    event.preventDefault();
    event.stopPropagation();
    // Off the buttons, so that a space in the answer presses none of them.
    display.focus();
    if (key === null) erase();
    else if (keys.includes(key)) press(key);
  });
  display.focus();
  show(instruction);
  if (firstKey !== null) press(firstKey);
  return dialog;
}
