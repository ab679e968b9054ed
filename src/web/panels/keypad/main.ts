// A keypad's keys, to tap or type.
import { button, element } from "../../dom";
import { panelMakers } from "../makers";
import { typedKey } from "../typedKey";
import "./keypad.css";

panelMakers().keypad = (keypad, { t, tell, answer, close }) => {
  const { keys, data } = keypad;
  const count = data.setting.length;
  const [hasDigits, hasLetters] = [keys.includes("0"), keys.includes("A")];
  const display = element("output", {
    class: "display",
    "aria-label": t("keypad-entered"),
    tabindex: "-1",
  });

  function show(): void {
    display.textContent = [...keypad.entered.padEnd(count, "·")].join(" ");
  }

  function press(key: string): void {
    const attempt = keypad.entered + key;
    const result = keypad.pressKey(key);
    show();
    if (result === "right") close();
    else if (result === "wrong") answer(false, t("keypad-wrong", { attempt }));
    else tell();
  }

  function erase(): void {
    keypad.erase();
    show();
    tell();
  }

  const grid = element(
    "div",
    { class: hasLetters ? "keys" : "keys digits" },
    ...[...keys].map((key) => button(key, "key", () => press(key))),
    button(t("keypad-erase"), "key erase", erase),
  );
  show();
  return {
    body: element("div", {}, display, grid),
    instruction: t(!hasLetters ? "keypad-digits" : hasDigits ? "keypad-keys" : "keypad-letters", {
      count,
    }),
    widths: hasLetters ? [24, 34] : [21, 24],
    staysWhole: true,
    focus: () => display.focus(),
    onKey(event) {
      const key = typedKey(event);
      const isTyping = document.activeElement === display;
      if (event.key !== "Backspace" && (key === null || (key === " " && !isTyping))) return;
      event.preventDefault();
      event.stopPropagation();
      // Off the buttons, so that a space in the answer presses none of them.
      display.focus();
      if (key === null) erase();
      else if (keys.includes(key)) press(key);
    },
  };
};
