import { element } from "../dom";

/** So few pixels, stretched over a window, are a blur that costs nothing to draw. */
const SIZE = { width: "8", height: "6" };

/** Lets the colours of the room's picture spill faintly over the page around it. */
export function castGlow(page: HTMLElement, picture: string | null): void {
  if (picture === null) return;
  const image = element("img", { src: picture });
  image.onload = () => {
    const canvas = element("canvas", SIZE);
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    page.style.setProperty("--glow", `url(${canvas.toDataURL()})`);
  };
}
