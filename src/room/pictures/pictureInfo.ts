import { isSaying, type Saying } from "../problems/problem";
import type { PictureInfo } from "./pictureFormats";
import { readRaster } from "./rasterInfo";
import { readSvg } from "./svgInfo";

/** The editor asks about the same bytes after every keystroke. */
const known = new WeakMap<Uint8Array, PictureInfo | Saying>();

/** A picture's format and the size a browser gives it, or else why not, in words that follow its path. */
export function examinePicture(bytes: Uint8Array): PictureInfo | Saying {
  const verdict = known.get(bytes) ?? (isMarkup(bytes) ? readSvg(bytes) : readRaster(bytes));
  known.set(bytes, verdict);
  return verdict;
}

export function readPictureInfo(bytes: Uint8Array): PictureInfo | null {
  const verdict = examinePicture(bytes);
  return isSaying(verdict) ? null : verdict;
}

/** "<", white space, or the start of a byte-order mark. No raster format starts with these. */
function isMarkup([first = 0, second]: Uint8Array): boolean {
  return (
    "<\t\n\r \xef\xfe".includes(String.fromCharCode(first)) || (first === 0xff && second === 0xfe)
  );
}
