// What a `panel:` line does to a panel or a note.
import type { ThingData } from "../../room/game/game";
import type { Kit } from "./makers";
import "./dress.css";

/** Enough to tell which of two colours that contrast is the lighter. */
function brightnessOf(colour: string): number {
  const channel = (start: number): number => parseInt(colour.slice(start, start + 2), 16);
  return 0.21 * channel(1) + 0.72 * channel(3) + 0.07 * channel(5);
}

export function dress(part: HTMLElement, panel: ThingData["panel"], { pictureUrl }: Kit): void {
  const url = panel?.picture ? pictureUrl(panel.picture) : null;
  if (url !== null) {
    part.classList.add("framed");
    part.style.setProperty("--material", `url(${JSON.stringify(url)})`);
  }
  if (!panel?.palette) return;
  const { paper, ink, accent } = panel.palette;
  part.classList.add("tinted", brightnessOf(paper) > brightnessOf(ink) ? "pale" : "deep");
  part.style.setProperty("--panel", paper);
  part.style.setProperty("--text", ink);
  part.style.setProperty("--accent", accent);
}
