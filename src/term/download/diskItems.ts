import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { diskFile, listFolder, onDisk } from "../../grader/submission/submissionFiles";
import { isIgnored, type Item } from "./Item";
import { zipItems } from "./zipItems";

/** The file or folder at `path`, with the folder `out` left out of it. */
export function diskItem(path: string, out: string): Item {
  const name = basename(resolve(path));
  if (isFolder(path)) {
    const open = async (): Promise<Item[]> =>
      onDisk(path, () => readdirSync(path))
        .filter((inner) => !isIgnored(inner) && resolve(path, inner) !== resolve(out))
        .map((inner) => diskItem(join(path, inner), out));
    return { kind: "folder", name, open, files: (notes) => listFolder(path, notes) };
  }
  const file = diskFile(path, name);
  const read = (offset: number, length: number): Uint8Array =>
    onDisk(path, () => readPiece(path, offset, length));
  const open = async (remarks: string[]): Promise<Item[]> =>
    zipItems({ size: file.size(), read }, path, remarks);
  return { kind: "file", name, file, open };
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // A broken link is one student's trouble, and is reported when it is read.
    return false;
  }
}

function readPiece(path: string, offset: number, length: number): Uint8Array {
  const descriptor = openSync(path, "r");
  try {
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
  } finally {
    closeSync(descriptor);
  }
}
