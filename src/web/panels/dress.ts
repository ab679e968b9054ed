// What a `panel:` line does to a panel or a note.
import type { ThingData } from "../../room/game/game";
import { wearPalette } from "../game/palette";
import type { Kit } from "./makers";
import "./dress.css";

export function dress(part: HTMLElement, panel: ThingData["panel"], { pictureUrl }: Kit): void {
  const url = panel?.picture ? pictureUrl(panel.picture) : null;
  if (url !== null) {
    part.classList.add("framed");
    part.style.setProperty("--material", `url(${JSON.stringify(url)})`);
  }
  if (!panel?.palette) return;
  const { paper } = panel.palette;
  wearPalette(part, panel.palette);
  part.classList.add("tinted");
  // The ground is exactly the author's, to match the picture. A well lies further from the text.
  const away = part.style.colorScheme === "light" ? "white" : "black";
  part.style.setProperty("--panel", paper);
  part.style.setProperty("--page", `color-mix(in srgb, ${away} 45%, ${paper})`);
}
