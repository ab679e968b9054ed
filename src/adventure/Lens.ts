import type { PApplet, PImage } from "../core/processing";
import type { Host } from "./world";

export interface Mouse {
  readonly x: number;
  readonly y: number;
  readonly pressed: boolean;
}

/** How a thing is drawn, where that differs from its plain picture. */
export interface Look {
  readonly picture?: PImage;
  readonly degrees?: number;
  readonly scale?: number;
  readonly isInvisible?: boolean;
}

export const PLAIN: Look = {};

/**
 * The PApplet that things are given. As pushMatrix() and rotate() do in Processing, it lets a
 * subclass change what the inherited update() draws; and it can keep a press from a thing.
 */
export class Lens implements PApplet {
  /** The mouse in this frame, whichever thing is looking. */
  real: Mouse = { x: -1, y: -1, pressed: false };
  mouseX: number = -1;
  mouseY: number = -1;
  mousePressed: boolean = false;
  private look: Look = PLAIN;

  constructor(
    private readonly processing: PApplet,
    private readonly host: Host,
  ) {}

  readMouse(): void {
    const { mouseX: x, mouseY: y, mousePressed: pressed } = this.processing;
    this.real = { x, y, pressed };
  }

  /** Applies to the mouse until the next call, and to the next picture only. */
  focus({ x, y, pressed }: Mouse, look: Look): void {
    this.mouseX = x;
    this.mouseY = y;
    this.mousePressed = pressed;
    this.look = look;
  }

  image(image: PImage, x: number, y: number): void {
    const { picture = image, degrees = 0, scale = 1, isInvisible } = this.look;
    this.look = PLAIN;
    if (isInvisible) return;
    if (degrees === 0 && scale === 1) this.processing.image(picture, x, y);
    else this.host.drawTransformed(picture, x, y, degrees, scale);
  }

  loadImage(path: string): PImage {
    return this.processing.loadImage(path);
  }

  loadPicture(name: string): PImage {
    return this.loadImage(`images/${name}.png`);
  }

  size(width: number, height: number): void {
    this.processing.size(width, height);
  }
}
