import type { Size } from "../game/geometry";
import type { Saying } from "../problems/problem";

/** The formats that every browser draws, each with the ending that the editor gives it. */
export const ENDINGS = {
  "image/png": "png",
  "image/svg+xml": "svg",
  "image/jpeg": "jpg",
  "image/webp": "webp",
  "image/gif": "gif",
  "image/avif": "avif",
  "image/bmp": "bmp",
  "image/x-icon": "ico",
} as const;

export type PictureType = keyof typeof ENDINGS;

export interface PictureInfo extends Size {
  readonly type: PictureType;
  /** A PNG that `npm run art` rendered from the SVG beside it, and that has not changed since. */
  readonly isRendering?: true;
  /** What it shows, in words, if it says so itself. */
  readonly label?: string;
  /** Why it may not look as its author expects, in words that follow its path. */
  readonly flaw?: Saying;
}
