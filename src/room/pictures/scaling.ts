// The size at which a picture is shown, and how many of its pixels that needs.
import type { Size } from "../game/geometry";
import type { PictureInfo } from "./pictureFormats";

/** Pixels that are kept for each of the room's, for fine screens. */
const DETAIL = { thing: 2, shapedRoom: 1.5, usualRoom: 1 };

/** Its width and height are those at which the picture is shown. */
export interface Scaling extends Size {
  /** Its own size, if it is cropped to keep its shape. Otherwise it is stretched. */
  readonly fittedFrom?: Size | undefined;
  /** Its own size, if it is a drawing that is shown in another shape. */
  readonly stretchedFrom?: Size | undefined;
  /** The size of a copy that would do as well, if the file is larger. */
  readonly pixels?: Size | undefined;
}

export function scaledTo({ width, height }: Size, original: PictureInfo): Scaling {
  if (isVector(original)) {
    const own = { width: original.width, height: original.height };
    const isStretched = Math.abs(height - (width * own.height) / own.width) > 1;
    return isStretched ? { width, height, stretchedFrom: own } : { width, height };
  }
  const pixels = {
    width: Math.min(width * DETAIL.thing, original.width),
    height: Math.min(height * DETAIL.thing, original.height),
  };
  const isSmaller = pixels.width * pixels.height < original.width * original.height;
  return isSmaller ? { width, height, pixels } : { width, height };
}

export function fittedTo(room: Size, original: PictureInfo, isShaped: boolean): Scaling {
  const { width, height } = original;
  const spare = Math.min(width / room.width, height / room.height);
  const detail = Math.min(spare, isShaped ? DETAIL.shapedRoom : DETAIL.usualRoom);
  const fitted = { ...room, fittedFrom: { width, height } };
  return isVector(original) ? fitted : { ...fitted, pixels: times(room, detail) };
}

export function sizeWithin(frame: Size, own: Size): Size {
  return times(own, Math.min(1, frame.width / own.width, frame.height / own.height));
}

/** A picture of nothing but some darkness. */
export function plainPicture(
  { width, height }: Size,
  opacity: number,
): Size & { path: string; type: "image/svg+xml"; bytes: Uint8Array } {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" opacity="${opacity}"/></svg>`;
  return { path: "", type: "image/svg+xml", bytes: new TextEncoder().encode(svg), width, height };
}

function isVector({ type }: PictureInfo): boolean {
  return type === "image/svg+xml";
}

function times({ width, height }: Size, factor: number): Size {
  const scaled = (side: number): number => Math.max(Math.round(side * factor), 1);
  return { width: scaled(width), height: scaled(height) };
}
