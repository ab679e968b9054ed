import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { causeOf } from "../causeOf";
import { GraderError } from "../GraderError";

/** A file in a submission, by its path there with forward slashes. */
export interface SubmittedFile {
  readonly path: string;
  size(): number;
  /** Throws a GraderError if the disk fails, and another error if a zip is damaged. */
  read(): Uint8Array;
}

const LARGEST_ZIP = 100 * 2 ** 20;
const MOST_ENTRIES = 100_000;
const TOO_MANY = `Only ${MOST_ENTRIES} files were looked at, the nearest first.`;

export function isClutter(name: string): boolean {
  return name.startsWith(".") || name === "__MACOSX" || name === "node_modules";
}

/** Lists a folder or a zip. Whatever is passed over for a reason worth knowing goes into `notes`. */
export function listSubmission(path: string, notes: string[]): SubmittedFile[] {
  const isFolder = onDisk(path, () => statSync(path).isDirectory());
  return isFolder ? listFolder(path, notes) : listZip(diskFile(path, "The submission"), notes);
}

function onDisk<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new GraderError(`${path}: cannot read it: ${causeOf(error)}.`);
  }
}

function diskFile(place: string, path: string): SubmittedFile {
  return {
    path,
    size: () => onDisk(place, () => statSync(place).size),
    read: () => onDisk(place, () => readFileSync(place)),
  };
}

function listFolder(top: string, notes: string[]): SubmittedFile[] {
  const files: SubmittedFile[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (files.length + folders.length > MOST_ENTRIES) {
      notes.push(TOO_MANY);
      break;
    }
    const place = join(top, folder);
    for (const entry of onDisk(place, () => readdirSync(place, { withFileTypes: true }))) {
      const path = folder + entry.name;
      if (isClutter(entry.name)) continue;
      if (entry.isSymbolicLink()) notes.push(`${path} is a link, and was not followed.`);
      else if (entry.isFile()) files.push(diskFile(join(top, path), path));
      else if (entry.isDirectory()) folders.push(`${path}/`);
    }
  }
  return files;
}

/** Nothing is unpacked onto the disk. */
export function listZip(zip: SubmittedFile, notes: string[]): SubmittedFile[] {
  if (zip.size() > LARGEST_ZIP) {
    notes.push(`${zip.path} is larger than ${LARGEST_ZIP / 2 ** 20} MB. Leave out node_modules.`);
    return [];
  }
  const files: SubmittedFile[] = [];
  try {
    const bytes = zip.read();
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        const parts = name.split(/[\\/]/).filter((part) => part !== ".");
        if (parts.includes("..") || /^([\\/]|[a-z]:)/i.test(name)) {
          notes.push(`${name} points outside the zip, and was left out.`);
        } else if (!parts.some(isClutter) && parts.at(-1) !== "") {
          const read = (): Uint8Array => unzipOne(bytes, name);
          files.push({ path: parts.join("/"), size: () => Math.max(size, originalSize), read });
        }
        return false;
      },
    });
  } catch (error) {
    if (error instanceof GraderError) throw error;
    notes.push(`${zip.path} is not a folder, nor a zip that can be opened.`);
    return [];
  }
  return files;
}

/** Only the first entry of that name: it is the one whose size was checked. */
function unzipOne(zip: Uint8Array, name: string): Uint8Array {
  let matches = 0;
  const unzipped = unzipSync(zip, { filter: (entry) => entry.name === name && ++matches === 1 });
  return unzipped[name] ?? new Uint8Array();
}
