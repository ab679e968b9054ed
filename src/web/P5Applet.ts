import type { PApplet, PImage } from "../core/processing";
import type { Size } from "../room/game/geometry";
import { t } from "../words/words";
import type { Pen } from "./pens";
import { Picture, placeholder } from "./Picture";
import type { PointerState } from "./PointerQueue";

/** One image() call. */
export interface Drawn {
  readonly picture: Picture;
  readonly x: number;
  readonly y: number;
  readonly transform?: { readonly degrees: number; readonly scale: number };
}

/**
 * Makes p5 look like Processing. It notes each image() call and paints later, so that the page
 * knows where everything is, and can run a frame without showing it.
 */
export class P5Applet implements PApplet {
  mouseX: number = -1;
  mouseY: number = -1;
  mousePressed: boolean = false;
  isSecondClick: boolean = false;
  roomSize: Size = { width: 800, height: 600 };
  /** What the latest frame drew, from back to front. */
  scene: Drawn[] = [];

  private pictures = new Map<string, Picture>();
  private paintedBackground: Picture | undefined;

  constructor(
    pictures: readonly Picture[],
    private readonly warn: (message: string) => void,
  ) {
    this.setPictures(pictures);
  }

  setPictures(pictures: readonly Picture[]): void {
    this.pictures = new Map(pictures.map((picture) => [picture.name, picture]));
  }

  loadImage(path: string): PImage {
    const name = /^images\/(.*)\.png$/.exec(path)?.[1] ?? path;
    let picture = this.pictures.get(name);
    if (picture === undefined) {
      this.warn(t("picture-missing", { name }));
      picture = placeholder(name);
      this.pictures.set(name, picture);
    }
    return picture;
  }

  image(image: PImage, x: number, y: number): void {
    this.scene.push({ picture: asPicture(image), x, y });
  }

  drawTransformed(image: PImage, x: number, y: number, degrees: number, scale: number): void {
    this.scene.push({ picture: asPicture(image), x, y, transform: { degrees, scale } });
  }

  size(width: number, height: number): void {
    this.roomSize = { width, height };
  }

  beginFrame({ x, y, pressed, isSecondClick = false }: PointerState): void {
    this.isSecondClick = isSecondClick;
    this.mouseX = x;
    this.mouseY = y;
    this.mousePressed = pressed;
    this.scene = [];
  }

  /** What has to happen before the latest frame can be painted, or null if nothing has. */
  prepare(): Promise<unknown> | null {
    const waits: Promise<void>[] = [];
    for (const { picture } of this.scene) {
      const wait = picture.prepare();
      if (wait !== null) waits.push(wait);
    }
    return waits.length === 0 ? null : Promise.all(waits);
  }

  /** `density` is the number of screen pixels to a room pixel. */
  paint(pen: Pen, density: number): void {
    // A background may be smaller than the window, and things must leave no trail beside it.
    pen.clear(this.roomSize, density);
    if (this.scene[0]?.picture !== this.paintedBackground) this.leaveRoom();
    for (const { picture, x, y, transform } of this.scene) {
      const { width, height } = picture;
      if (transform === undefined) {
        pen.image(picture.bitmapFor(density), x, y, width, height);
        continue;
      }
      const { degrees, scale } = transform;
      const bitmap = picture.bitmapFor(density * Math.ceil(scale));
      pen.posed(bitmap, { x, y, width, height }, (degrees * Math.PI) / 180, scale);
    }
  }

  /** Only the room on show holds bitmaps, so a long game takes no more memory than a short one. */
  private leaveRoom(): void {
    const shown = new Set(this.scene.map(({ picture }) => picture));
    for (const picture of this.pictures.values()) if (!shown.has(picture)) picture.release();
    this.paintedBackground = this.scene[0]?.picture;
  }
}

function asPicture(image: PImage): Picture {
  if (image instanceof Picture) return image;
  throw new Error("image() needs a picture from loadImage().");
}
