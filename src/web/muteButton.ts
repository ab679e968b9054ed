import { t } from "../words/words";
import { button } from "./dom";
import { readStored, writeStored } from "./storage";

const SETTING = "muted:1";
/** A cabinet has a button of its own, from another script, that must agree with the room's. */
const CHANGE = "escape-room-mute";

/** One choice for all the product's pages. `onChange` is also told how it stands at first. */
export function muteButton(
  onChange: (isMuted: boolean) => void,
  listening: AddEventListenerOptions = {},
): HTMLButtonElement {
  let isMuted = readStored(SETTING) === "true";
  const control = button(t("mute"), "mute", () => {
    writeStored(SETTING, String(!isMuted));
    window.dispatchEvent(new CustomEvent(CHANGE, { detail: !isMuted }));
  });
  window.addEventListener(
    CHANGE,
    (event) => {
      isMuted = (event as CustomEvent<boolean>).detail;
      show();
    },
    listening,
  );
  function show(): void {
    control.setAttribute("aria-pressed", String(isMuted));
    onChange(isMuted);
  }
  show();
  return control;
}
