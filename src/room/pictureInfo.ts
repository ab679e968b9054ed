export interface PictureInfo {
  readonly type: "image/png" | "image/jpeg" | "image/svg+xml";
  readonly width: number;
  readonly height: number;
  /** A PNG that `npm run art` rendered from the SVG beside it, and that has not changed since. */
  readonly isRendering?: true;
}

/** A picture's format and the size a browser gives it, or null if it is damaged or no picture. */
export function readPictureInfo(bytes: Uint8Array): PictureInfo | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  try {
    const info = readPng(view) ?? readJpeg(view) ?? readSvg(bytes);
    return info !== null && info.width >= 1 && info.height >= 1 ? info : null;
  } catch (error) {
    // Reading past the end means that the file was cut short.
    if ((error as Error).name === "RangeError") return null;
    throw error;
  }
}

const PNG_SIGNATURE = 0x89504e47;
const PNG_PIXELS = 0x49444154;
const PNG_LAST_CHUNK = 0x49454e44;
/** "svGS", a chunk of our own: it repeats the checksum of the pixels that were rendered. */
const PNG_STAMP = 0x73764753;

function readPng(view: DataView): PictureInfo | null {
  if (view.getUint32(0) !== PNG_SIGNATURE) return null;
  let pixelChecksum: number | null = null;
  let isRendering = false;
  for (let at = 8; view.getUint32(at + 4) !== PNG_LAST_CHUNK; at += 12 + view.getUint32(at)) {
    const type = view.getUint32(at + 4);
    if (type === PNG_PIXELS) pixelChecksum = view.getUint32(at + 8 + view.getUint32(at));
    if (type === PNG_STAMP) isRendering = view.getUint32(at + 8) === pixelChecksum;
  }
  const size = { width: view.getUint32(16), height: view.getUint32(20) };
  return { type: "image/png", ...size, ...(isRendering ? { isRendering } : {}) };
}

const JPEG_SIGNATURE = 0xffd8;
const JPEG_EXIF = 0xe1;
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2];

function readJpeg(view: DataView): PictureInfo | null {
  if (view.getUint16(0) !== JPEG_SIGNATURE) return null;
  let sideways = false;
  for (let at = 2; view.getUint8(at) === 0xff; at += 2 + view.getUint16(at + 2)) {
    while (view.getUint8(at + 1) === 0xff) at++;
    const marker = view.getUint8(at + 1);
    if (marker === JPEG_EXIF) sideways ||= isTurnedSideways(view, at + 4);
    if (JPEG_FRAMES.includes(marker)) {
      const [height, width] = [view.getUint16(at + 5), view.getUint16(at + 7)];
      const size = sideways ? { width: height, height: width } : { width, height };
      return { type: "image/jpeg", ...size };
    }
  }
  return null;
}

const EXIF_SIGNATURE = 0x45786966;
const EXIF_ORIENTATION = 0x0112;

/** Phones store an upright photo on its side, with a tag that tells the browser to turn it. */
function isTurnedSideways(view: DataView, start: number): boolean {
  if (view.getUint32(start) !== EXIF_SIGNATURE) return false;
  const tiff = start + 6;
  const littleEndian = view.getUint8(tiff) === 0x49;
  const directory = tiff + view.getUint32(tiff + 4, littleEndian);
  for (let index = 0; index < view.getUint16(directory, littleEndian); index++) {
    const entry = directory + 2 + 12 * index;
    if (view.getUint16(entry, littleEndian) === EXIF_ORIENTATION) {
      return view.getUint16(entry + 8, littleEndian) >= 5;
    }
  }
  return false;
}

const PIXELS_PER_UNIT: Readonly<Record<string, number>> = {
  "": 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
};

const UTF_8 = new TextDecoder();
const ATTRIBUTE = /\s(xmlns|viewBox|width|height)\s*=\s*["']([^"']*)/g;

function readSvg(bytes: Uint8Array): PictureInfo | null {
  const head = UTF_8.decode(bytes.subarray(0, 16_384)).replace(/<!--[^]*?-->/g, "");
  const tag = /<svg\s[^<>]*>/.exec(head)?.[0];
  if (tag === undefined || /<html/i.test(head)) return null;
  const values: Record<string, string | undefined> = {};
  for (const [, name = "", value] of tag.matchAll(ATTRIBUTE)) values[name] ??= value?.trim();
  const attribute = (name: string): string => values[name] ?? "";
  // Without its namespace a browser does not take the file for a picture.
  if (attribute("xmlns") === "") return null;

  const [, , boxWidth = NaN, boxHeight = NaN] = attribute("viewBox")
    .split(/[\s,]+/)
    .map(Number);
  const [width, height] = [toPixels(attribute("width")), toPixels(attribute("height"))];
  return {
    type: "image/svg+xml",
    width: Math.round(width || (height * boxWidth) / boxHeight || boxWidth),
    height: Math.round(height || (width * boxHeight) / boxWidth || boxHeight),
  };
}

function toPixels(length: string): number {
  const [, amount, unit = ""] = /^([\d.]+)([a-z]*)$/.exec(length) ?? [];
  return Number(amount) * (PIXELS_PER_UNIT[unit] ?? NaN);
}
