import type { PImage } from "../core/processing";
import { MISSING_PICTURE } from "../room/game/game";
import { clamp, type Size } from "../room/game/geometry";
import { t } from "../words/words";

export type Painter = (context: CanvasRenderingContext2D, width: number, height: number) => void;

/** Phones refuse canvases much larger than this. */
export const LONGEST_BITMAP_SIDE = 4096;

/** A picture of a fixed size in the room, whose bitmap is as fine as the screen can show. */
export class Picture implements PImage {
  private bitmap: { readonly scale: number; readonly image: HTMLCanvasElement } | null = null;

  constructor(
    readonly name: string,
    readonly width: number,
    readonly height: number,
    /** How many pixels it has for each of the room's. */
    protected detail: number,
    private readonly paint: Painter,
  ) {}

  /** What has to happen before it can be painted, or null if nothing has. */
  prepare(): Promise<void> | null {
    return null;
  }

  /** `density` is the number of screen pixels to a room pixel. */
  bitmapFor(density: number): HTMLCanvasElement {
    const scale = this.detail === Infinity ? density : clamp(density, 1, this.detail);
    if (this.bitmap?.scale !== scale) {
      const fit = Math.min(scale, LONGEST_BITMAP_SIDE / Math.max(this.width, this.height));
      const image = document.createElement("canvas");
      image.width = Math.ceil(this.width * fit);
      image.height = Math.ceil(this.height * fit);
      const context = image.getContext("2d") as CanvasRenderingContext2D;
      context.scale(image.width / this.width, image.height / this.height);
      this.paint(context, this.width, this.height);
      this.bitmap = { scale, image };
    }
    return this.bitmap.image;
  }

  /** Frees the bitmap at once: the garbage collector does not feel a canvas's weight. */
  release(): void {
    if (this.bitmap !== null) this.bitmap.image.width = 0;
    this.bitmap = null;
  }
}

/** Stands in for a missing picture, and shows its name. */
export function placeholder(name: string, size: Size = MISSING_PICTURE): Picture {
  return new Picture(name, size.width, size.height, Infinity, paintMissing(name));
}

export function paintMissing(name: string): Painter {
  return (context, width, height) => {
    context.fillStyle = "#fff6df";
    context.fillRect(0, 0, width, height);
    context.strokeStyle = context.fillStyle = "#a3281c";
    context.lineWidth = 2;
    context.setLineDash([6, 4]);
    context.strokeRect(1, 1, width - 2, height - 2);
    context.textAlign = "center";
    context.font = "11px system-ui, sans-serif";
    context.fillText(t("picture-placeholder"), width / 2, 24, width - 8);
    context.font = "bold 14px system-ui, sans-serif";
    context.fillText(name, width / 2, 44, width - 8);
  };
}
