import type p5 from "p5";
import type { Size } from "../room/game/geometry";
import { element } from "./dom";

const loadedP5 = (): typeof p5 | undefined => Reflect.get(window, "p5") as typeof p5 | undefined;

/**
 * Calls back when a sketch would start at once. A game page holds p5 in a script of type
 * text/plain, so that its first frame need not wait for a megabyte of code. This runs that script.
 */
export function withP5(use: (P5: typeof p5) => void): void {
  const tryAgain = (): void => withP5(use);
  if (document.readyState !== "complete") return window.addEventListener("load", tryAgain);
  const held = document.querySelector<HTMLScriptElement>('#p5-script[type="text/plain"]');
  held?.replaceWith(
    element("script", { id: held.id, ...(held.src && { src: held.src }) }, held.text),
  );
  const P5 = loadedP5();
  if (P5 !== undefined) use(P5);
  else document.getElementById("p5-script")?.addEventListener("load", tryAgain);
}

/** Starts p5 in instance mode, with a named canvas inside `parent`. */
export function startP5(parent: HTMLElement, label: string, onSetup: (p: p5) => void): void {
  withP5((P5) => {
    new P5((p: p5) => {
      p.setup = () => {
        const canvas = p.createCanvas(1, 1).elt as HTMLCanvasElement;
        canvas.setAttribute("role", "img");
        canvas.setAttribute("aria-label", label);
        onSetup(p);
      };
    }, parent);
  });
}

/** `density` is the number of screen pixels to each of the sketch's own. */
export function fitCanvas(p: p5, { width, height }: Size, density: number): void {
  if (density === p.pixelDensity() && width === p.width && height === p.height) return;
  p.pixelDensity(density);
  p.resizeCanvas(width, height, true);
}

const wrapped = new WeakMap<HTMLCanvasElement, p5.Element>();

/** A bitmap as a sketch's image() takes it. */
export function asP5Image(bitmap: HTMLCanvasElement): p5.Element {
  let image = wrapped.get(bitmap);
  if (image === undefined) {
    // p5's types ask for a string here, but it takes the element itself.
    image = Reflect.construct((loadedP5() as typeof p5).Element, [bitmap]) as p5.Element;
    // Without `canvas`, p5 would read the element's style for every image().
    const { width, height } = bitmap;
    wrapped.set(bitmap, Object.assign(image, { width, height, canvas: bitmap }));
  }
  return image;
}
