import { readPictureInfo } from "../../../room/pictures/pictureInfo";

const urls = new WeakMap<Uint8Array, string>();
const revoker = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url));

/** The same address for the same bytes, so that the browser decodes each picture once. */
export function pictureUrl(bytes: Uint8Array): string {
  const known = urls.get(bytes);
  if (known !== undefined) return known;
  const url = URL.createObjectURL(
    new Blob([bytes as BlobPart], { type: readPictureInfo(bytes)?.type ?? "" }),
  );
  urls.set(bytes, url);
  revoker.register(bytes, url);
  return url;
}
