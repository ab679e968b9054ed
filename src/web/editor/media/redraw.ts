import {
  type Copy,
  COPY_QUALITY,
  copyKeyOf,
  type CopyType,
  copyTypeOf,
} from "../../../export/shrinkPhotos";
import type { PictureAsset } from "../../../room/files/Assets";
import { covering } from "../../../room/pictures/background";
import type { Size } from "../../../room/game/geometry";
import type { PictureType } from "../../../room/pictures/pictureFormats";
import { bytesOf } from "../../files";

/** Null if the browser cannot read it. */
export async function decodePicture(file: Blob): Promise<HTMLImageElement | null> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A copy of an image whose own size is `from`, scaled and cropped to fill `to`. */
export async function redraw(
  image: HTMLImageElement,
  from: Size,
  to: Size,
  type: CopyType,
): Promise<Copy> {
  const canvas = new OffscreenCanvas(to.width, to.height);
  const context = canvas.getContext("2d");
  const { x, y, width, height } = covering(to, from);
  if (context !== null) context.imageSmoothingQuality = "high";
  context?.drawImage(image, x, y, width, height);
  // A browser that cannot write the type writes PNG.
  const blob = await canvas.convertToBlob({ type, quality: COPY_QUALITY / 100 });
  return { type: blob.type as PictureType, bytes: await bytesOf(blob) };
}

/** The same photos are played again after every keystroke. */
const copies = new WeakMap<Uint8Array, Map<string, Promise<Copy | null>>>();

export function shrinkPhoto(photo: PictureAsset): Promise<Copy | null> {
  const { bytes, type, pixels = photo, fittedFrom = pixels } = photo;
  const known = copies.get(bytes) ?? new Map<string, Promise<Copy | null>>();
  const copy =
    known.get(copyKeyOf(photo)) ??
    decodePicture(new Blob([bytes as BlobPart], { type })).then(
      (image) => image && redraw(image, fittedFrom, pixels, copyTypeOf(type)),
    );
  copies.set(bytes, known.set(copyKeyOf(photo), copy));
  return copy;
}
