import type { PictureAsset } from "../room/files/Assets";
import type { PictureType } from "../room/pictures/pictureFormats";
import type { Reading } from "../room/readGame";

export type CopyType = "image/jpeg" | "image/webp" | "image/png";
export type Copy = Pick<PictureAsset, "type" | "bytes">;

/** Of a copy that loses detail, in per cent. */
export const COPY_QUALITY = 85;

/** A photo's copy stays small, a drawing's stays exact, and either keeps any transparency. */
export function copyTypeOf(type: PictureType): CopyType {
  if (type === "image/jpeg") return type;
  return type === "image/webp" || type === "image/avif" ? "image/webp" : "image/png";
}

/** Equal for the same copy of a file. */
export function copyKeyOf({ pixels, fittedFrom }: PictureAsset): string {
  return [pixels?.width, pixels?.height, fittedFrom !== undefined].join();
}

/**
 * The game with each picture no finer than it is shown. Where `shrink` gives null the
 * original stays, and the page fits it.
 */
export async function shrinkPhotos(
  reading: Reading,
  shrink: (photo: PictureAsset) => Promise<Copy | null>,
): Promise<Reading> {
  const pictures: PictureAsset[] = [];
  // One at a time: a decoded photo takes some 50 MB.
  for (const picture of reading.pictures) {
    const copy = picture.pixels ? await shrink(picture) : null;
    pictures.push(
      copy === null ? picture : { ...picture, ...copy, fittedFrom: undefined, pixels: undefined },
    );
  }
  return { ...reading, pictures };
}
