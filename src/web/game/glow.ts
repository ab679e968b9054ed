import { element } from "../dom";

/** So few pixels, stretched over a window, are a blur that costs nothing to draw. */
const SIZE = { width: "8", height: "6" };

/** Lets the colours of the painted room spill faintly over the page around it. */
export function castGlow(page: HTMLElement, room: HTMLCanvasElement): void {
  const canvas = element("canvas", SIZE);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(room, 0, 0, canvas.width, canvas.height);
  // Reading the pixels back neither holds up the frame nor can stop the game.
  setTimeout(() => page.style.setProperty("--glow", `url(${canvas.toDataURL()})`));
}
