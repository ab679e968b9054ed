import type p5 from "p5";
import type { Box, Size } from "../room/game/geometry";
import { asP5Image, fitCanvas } from "./startP5";

/** Puts bitmaps on a stage's canvas. */
export interface Pen {
  /** Leaves the canvas empty. `density` is the number of screen pixels to a room pixel. */
  clear(size: Size, density: number): void;
  image(bitmap: HTMLCanvasElement, x: number, y: number, width: number, height: number): void;
  /** Turned and scaled about the box's centre. */
  posed(bitmap: HTMLCanvasElement, box: Box, radians: number, scale: number): void;
}

/** Stands in until p5 has been loaded. */
export function plainPen(canvas: HTMLCanvasElement): Pen {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  return {
    clear({ width, height }, density) {
      const [across, down] = [Math.floor(width * density), Math.floor(height * density)];
      if (canvas.width !== across || canvas.height !== down)
        [canvas.width, canvas.height] = [across, down];
      context.setTransform(density, 0, 0, density, 0, 0);
      context.clearRect(0, 0, width, height);
    },
    image: (...where) => context.drawImage(...where),
    posed(bitmap, { x, y, width, height }, radians, scale) {
      context.save();
      context.translate(x + width / 2, y + height / 2);
      context.rotate(radians);
      context.scale(scale, scale);
      context.drawImage(bitmap, -width / 2, -height / 2, width, height);
      context.restore();
    },
  };
}

export function p5Pen(p: p5): Pen {
  return {
    clear(size, density) {
      fitCanvas(p, size, density);
      p.clear();
    },
    image: (bitmap, x, y, width, height) => p.image(asP5Image(bitmap), x, y, width, height),
    posed(bitmap, { x, y, width, height }, radians, scale) {
      p.push();
      p.translate(x + width / 2, y + height / 2);
      p.rotate(radians);
      p.scale(scale);
      p.image(asP5Image(bitmap), -width / 2, -height / 2, width, height);
      p.pop();
    },
  };
}
