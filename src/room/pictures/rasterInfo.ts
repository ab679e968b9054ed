import type { Size } from "../game/geometry";
import { say, type Saying } from "../problems/problem";
import { ENDINGS, type PictureInfo, type PictureType } from "./pictureFormats";
import { inspectPng } from "./pngChunks";

interface Header extends Size {
  readonly type: string;
  readonly mime: string;
  readonly orientation?: number;
}

/** EXIF's orientations from this one on lay a picture on its side. */
const FIRST_SIDEWAYS = 5;

/** Reads the headers of a picture made of pixels. The pixels themselves are not decoded. */
export function readRaster(bytes: Uint8Array): PictureInfo | Saying {
  const found = probe(bytes);
  if (found === null) return say("damaged");
  if (!(found.mime in ENDINGS)) return say("rareFormat", { format: found.type.toUpperCase() });

  const type = found.mime as PictureType;
  const png = type === "image/png" ? inspectPng(bytes) : undefined;
  if (png?.isWhole === false) return say("damaged");
  const orientation = png?.orientation ?? orientationOf(bytes, found) ?? 1;
  const isSideways = orientation >= FIRST_SIDEWAYS && orientation <= 8;
  return {
    type,
    width: isSideways ? found.height : found.width,
    height: isSideways ? found.width : found.height,
    ...(png?.isRendering && { isRendering: true }),
  };
}

function probe(bytes: Uint8Array): Header | null {
  // Loaded here, because it would slow the start of a check that has only SVGs to read.
  // eslint-disable-next-line @typescript-eslint/no-require-imports, no-restricted-globals
  return (require("probe-image-size/sync") as typeof probe)(bytes);
}

/** Browsers ignore EXIF in a WebP, and in an AVIF, whose first two boxes have their own say. */
function orientationOf(bytes: Uint8Array, { mime, orientation }: Header): number | undefined {
  if (mime === "image/webp") return undefined;
  if (mime !== "image/avif") return orientation;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const secondBox = view.getUint32(0);
  return (probe(bytes.subarray(0, secondBox + view.getUint32(secondBox))) ?? { orientation })
    .orientation;
}
