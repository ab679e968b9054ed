import { button } from "./dom";
import { readStored, writeStored } from "./storage";

const SETTING = "muted:1";

/** One choice for all the product's pages. `onChange` is also told how it stands at first. */
export function muteButton(onChange: (isMuted: boolean) => void): HTMLButtonElement {
  let isMuted = readStored(SETTING) === "true";
  const control = button("Mute", "mute", () => {
    isMuted = !isMuted;
    writeStored(SETTING, String(isMuted));
    show();
  });
  function show(): void {
    control.setAttribute("aria-pressed", String(isMuted));
    onChange(isMuted);
  }
  show();
  return control;
}
