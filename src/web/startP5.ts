import type p5 from "p5";
import type { Size } from "../room/game/geometry";

/** Starts p5 in instance mode, with a named canvas inside `parent`. */
export function startP5(
  parent: HTMLElement,
  label: string,
  onSetup: (p: p5, canvas: HTMLCanvasElement) => void,
): void {
  const P5 = Reflect.get(window, "p5") as typeof p5;
  new P5((p: p5) => {
    p.setup = () => {
      const canvas = p.createCanvas(1, 1).elt as HTMLCanvasElement;
      canvas.setAttribute("role", "img");
      canvas.setAttribute("aria-label", label);
      onSetup(p, canvas);
    };
  }, parent);
}

/** `density` is the number of screen pixels to each of the sketch's own. */
export function fitCanvas(p: p5, { width, height }: Size, density: number): void {
  if (density === p.pixelDensity() && width === p.width && height === p.height) return;
  p.pixelDensity(density);
  p.resizeCanvas(width, height, true);
}
