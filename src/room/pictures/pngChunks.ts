/** What a PNG's chunks say beyond its header, which is all that libraries for sizes read. */
export interface PngFacts {
  /** Whether it has pixels, and does not end in the middle of them. */
  isWhole: boolean;
  isRendering: boolean;
  orientation: number;
}

const PIXELS = 0x49444154;
const END = 0x49454e44;
const EXIF = 0x65584966;
/** "svGS", a chunk of our own: it repeats the checksum of the pixels that were rendered. */
const STAMP = 0x73764753;

export function inspectPng(bytes: Uint8Array): PngFacts {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const facts: PngFacts = { isWhole: false, isRendering: false, orientation: 1 };
  let pixelChecksum: number | null = null;
  for (let at = 8; at + 8 <= bytes.length; at += 12 + view.getUint32(at)) {
    const [type, start] = [view.getUint32(at + 4), at + 8];
    const length = view.getUint32(at);
    const fits = start + length + 4 <= bytes.length;
    if (type === PIXELS) facts.isWhole = fits;
    if (type === END || !fits) break;
    if (type === PIXELS) pixelChecksum = view.getUint32(start + length);
    if (type === STAMP) facts.isRendering = view.getUint32(start) === pixelChecksum;
    if (type === EXIF && pixelChecksum === null)
      facts.orientation = orientationIn(
        new DataView(bytes.buffer, bytes.byteOffset + start, length),
      );
  }
  return facts;
}

const ORIENTATION_TAG = 0x0112;

/** Browsers ignore a damaged EXIF block. */
function orientationIn(exif: DataView): number {
  if (exif.byteLength < 8) return 1;
  const littleEndian = exif.getUint8(0) === 0x49;
  const directory = exif.getUint32(4, littleEndian);
  for (let entry = directory + 2, index = 0; entry + 12 <= exif.byteLength; entry += 12, index++) {
    if (index === exif.getUint16(directory, littleEndian)) break;
    if (exif.getUint16(entry, littleEndian) === ORIENTATION_TAG)
      return exif.getUint16(entry + 8, littleEndian);
  }
  return 1;
}
