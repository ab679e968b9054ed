import type { PApplet, PImage } from "../core/processing";
import type { Box, Point } from "../room/game/geometry";
import type { Pose } from "./play/adjustments";

/** PApplet's six members, and what a page adds. */
export interface Canvas extends PApplet {
  /** Like image(), but turned and scaled about the picture's centre. */
  drawTransformed(image: PImage, x: number, y: number, degrees: number, scale: number): void;
  /** The press that begins in this frame is the second of a double-click. */
  readonly isSecondClick?: boolean;
}

/** How a thing is drawn, where that differs from its plain picture. */
export interface Look {
  readonly picture: string;
  readonly pose: Pose | undefined;
  readonly slot: Box | undefined;
  /** Where to draw it instead. */
  readonly place?: Point;
}

const UPRIGHT: Pose = { degrees: 0, scale: 1 };
const SLOT_MARGIN = 6;

/**
 * The PApplet that things are given. As rotate() and scale() do in Processing, it lets a subclass
 * change what the inherited update() draws.
 */
export class Lens implements PApplet {
  /** Applies to the next picture only. */
  look: Look | null = null;
  /** Hides the press under way from the things. */
  isDeaf: boolean = false;
  private readonly pictures = new Map<string, PImage>();

  constructor(private readonly canvas: Canvas) {}

  get mouseX(): number {
    return this.canvas.mouseX;
  }

  get mouseY(): number {
    return this.canvas.mouseY;
  }

  get mousePressed(): boolean {
    return this.canvas.mousePressed && !this.isDeaf;
  }

  image(image: PImage, x: number, y: number): void {
    const { look, canvas } = this;
    this.look = null;
    if (look === null) return canvas.image(image, x, y);
    const picture = this.loadPicture(look.picture);
    const { degrees, scale } = look.slot ? fitted(picture, look.slot) : (look.pose ?? UPRIGHT);
    if (look.place !== undefined) ({ x, y } = look.place);
    if (look.slot !== undefined) {
      x += Math.round((image.width - picture.width) / 2);
      y += Math.round((image.height - picture.height) / 2);
    }
    if (degrees === 0 && scale === 1) canvas.image(picture, x, y);
    else canvas.drawTransformed(picture, x, y, degrees, scale);
  }

  loadImage(path: string): PImage {
    const picture = this.pictures.get(path) ?? this.canvas.loadImage(path);
    this.pictures.set(path, picture);
    return picture;
  }

  loadPicture(name: string): PImage {
    return this.loadImage(`images/${name}.png`);
  }

  size(width: number, height: number): void {
    this.canvas.size(width, height);
  }
}

function fitted({ width, height }: PImage, slot: Box): Pose {
  const across = Math.max(slot.width - 2 * SLOT_MARGIN, 1) / width;
  return { degrees: 0, scale: Math.min(1, across, (slot.height - 2 * SLOT_MARGIN) / height) };
}
