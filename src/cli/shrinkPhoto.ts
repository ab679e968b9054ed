import { createHash } from "node:crypto";
import { type Copy, COPY_QUALITY, copyKeyOf, copyTypeOf } from "../export/shrinkPhotos";
import type { PictureAsset } from "../room/files/Assets";

const ENCODINGS = {
  "image/jpeg": ["jpeg", { quality: COPY_QUALITY, mozjpeg: true }],
  "image/webp": ["webp", { quality: COPY_QUALITY }],
  "image/png": ["png", {}],
} as const;

/** `play --watch` reads the same photos again after every save. */
const copies = new Map<string, Promise<Copy | null>>();

/** Null, with a warning, if the library cannot read the photo or has no build for this system. */
export function shrinkPhoto(photo: PictureAsset): Promise<Copy | null> {
  const digest = createHash("sha256").update(photo.bytes).digest("hex") + copyKeyOf(photo);
  const copy =
    copies.get(digest) ??
    resize(photo).catch((error: Error) => {
      const [cause] = error.message.split("\n");
      console.error(
        `${photo.path}: warning: It could not be shrunk, so the page holds all of it: ${cause}`,
      );
      return null;
    });
  copies.set(digest, copy);
  return copy;
}

async function resize({ bytes, type, pixels, fittedFrom }: PictureAsset): Promise<Copy> {
  const { default: sharp } = await import("sharp");
  const copyType = copyTypeOf(type);
  const [format, options] = ENCODINGS[copyType];
  // As browsers do: draw what there is of a damaged photo, and turn all but a WebP upright.
  const copy = await sharp(bytes, { failOn: "none", autoOrient: type !== "image/webp" })
    .resize({ ...pixels, fit: fittedFrom ? "cover" : "fill" })
    .toFormat(format, options)
    .toBuffer();
  return { type: copyType, bytes: copy };
}
