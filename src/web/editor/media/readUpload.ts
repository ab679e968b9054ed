import { type Copy, copyTypeOf } from "../../../export/shrinkPhotos";
import type { AssetSort } from "../../../project/AssetShelf";
import { ProjectError } from "../../../project/layout";
import { usableName } from "../../../project/naming";
import { keptSize } from "../../../project/photos";
import type { Upload } from "../../../project/uploads";
import { soundTypeOf } from "../../../room/files/Assets";
import { LIMITS, MB } from "../../../room/files/limits";
import { extensionOf, SOUND_EXTENSIONS } from "../../../room/names";
import { ENDINGS } from "../../../room/pictures/pictureFormats";
import { examinePicture } from "../../../room/pictures/pictureInfo";
import { isSaying, wordingOf } from "../../../room/problems/problem";
import { bytesOf } from "../../files";
import { decodePicture, redraw } from "./redraw";

/** For a file chooser. */
export const ACCEPTED: Readonly<Record<AssetSort, string>> = {
  picture: "image/*",
  sound: SOUND_EXTENSIONS.map((extension) => `.${extension}`).join(),
};

/** Throws a ProjectError if it is of no use, or not of the sort that is `wanted`. */
export async function readUpload(file: File, wanted?: AssetSort): Promise<Upload> {
  if (file.size > LIMITS.assetBytes)
    throw new ProjectError(`${file.name} is larger than ${LIMITS.assetBytes / MB} MB.`);
  const [bytes, extension] = [await readBytes(file), extensionOf(file.name)];
  // An ending such as .heic is one that the reader does not know.
  const name = usableName(file.name.replace(/\.(hei[cf]|tiff?|jxl)$/i, ""));
  const isSound = SOUND_EXTENSIONS.includes(extension);
  if (!isSound && wanted !== "sound") return { name, ...(await readPicture(file, bytes)) };
  if (wanted === "picture") throw new ProjectError(`${file.name} is a sound, not a picture.`);
  if (!isSound || soundTypeOf(bytes) === undefined)
    throw new ProjectError(`${file.name} is not an MP3, Ogg, WAV or M4A sound.`);
  return { sort: "sound", name, extension, bytes };
}

export function readBytes(file: File): Promise<Uint8Array> {
  return bytesOf(file).catch(() => {
    throw new ProjectError(`${file.name} could not be read.`);
  });
}

/** What to tell the author, if a file is to blame. */
export function reasonIn(error: unknown): string {
  if (error instanceof ProjectError) return error.message;
  throw error;
}

async function readPicture(file: File, bytes: Uint8Array): Promise<Omit<Upload, "name">> {
  const verdict = examinePicture(bytes);
  const info = isSaying(verdict) ? null : verdict;
  const isDrawing = info?.type === "image/svg+xml";
  const image = await decodePicture(new Blob([file], { type: info?.type ?? file.type }));
  if (image === null)
    throw new ProjectError(
      isSaying(verdict) && extensionOf(file.name) === "svg"
        ? `${file.name} ${wordingOf(verdict)}`
        : `${file.name} is not a picture or a sound that this browser can read.${/\.hei[cf]$/i.test(file.name) ? " Save it as a JPEG first." : ""}`,
    );
  const { width, height } = info ?? { width: image.naturalWidth, height: image.naturalHeight };
  const size = isDrawing ? { width, height } : keptSize({ width, height });
  const isKept =
    info !== null && (isDrawing || (size.width === width && !mayHaveMetadata(info, bytes)));
  // A format that only this browser reads is redrawn too.
  const type = copyTypeOf(
    info?.type ?? (/\.hei[cf]$/i.test(file.name) ? "image/jpeg" : "image/png"),
  );
  const copy: Copy = isKept
    ? { type: info.type, bytes }
    : await redraw(image, { width, height }, size, type);
  return { sort: "picture", extension: ENDINGS[copy.type], bytes: copy.bytes, size };
}

/** A camera notes where a photo was taken. A redrawn copy has only the pixels, the right way up. */
function mayHaveMetadata({ type }: Pick<Copy, "type">, bytes: Uint8Array): boolean {
  return type === "image/jpeg" || /exif|xmpmeta/i.test(new TextDecoder("latin1").decode(bytes));
}
