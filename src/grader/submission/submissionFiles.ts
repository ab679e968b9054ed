import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { causeOf } from "../causeOf";
import { GraderError } from "../GraderError";

/** A file in a submission, by its path there with forward slashes. */
export interface SubmittedFile {
  readonly path: string;
  /** The number that a course's system gave it. A later upload has a higher one. */
  readonly upload?: number;
  /** The zip that it was sent in, if that was one file among others. */
  readonly zip?: SubmittedFile;
  size(): number;
  /** Throws a GraderError if the disk fails, and another error if a zip is damaged. */
  read(): Promise<Uint8Array>;
}

export const LARGEST_ZIP = 100 * 2 ** 20;
const MOST_ENTRIES = 100_000;
const TOO_MANY = `Only ${MOST_ENTRIES} files were looked at, the nearest first.`;

export function isClutter(name: string): boolean {
  return name.startsWith(".") || name === "__MACOSX" || name === "node_modules";
}

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Lists a folder or a zip. Whatever is passed over for a reason worth knowing goes into `notes`. */
export async function listSubmission(path: string, notes: string[]): Promise<SubmittedFile[]> {
  const isFolder = onDisk(path, () => statSync(path).isDirectory());
  return isFolder ? listFolder(path, notes) : listZip(diskFile(path, "The submission"), notes);
}

export function onDisk<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new GraderError(`${path}: cannot read it: ${causeOf(error)}.`);
  }
}

export function diskFile(place: string, path: string): SubmittedFile {
  return {
    path,
    size: () => onDisk(place, () => statSync(place).size),
    read: async () => onDisk(place, () => readFileSync(place)),
  };
}

export function listFolder(top: string, notes: string[]): SubmittedFile[] {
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
export async function listZip(zip: SubmittedFile, notes: string[]): Promise<SubmittedFile[]> {
  if (zip.size() > LARGEST_ZIP) {
    notes.push(`${zip.path} is larger than ${LARGEST_ZIP / 2 ** 20} MB. Leave out node_modules.`);
    return [];
  }
  // The library takes longer to load than a folder takes to read.
  const { readZip, ZipError } = await import("../../room/files/readZip.js");
  const files: SubmittedFile[] = [];
  try {
    for await (const { path, isOutside, size, read } of readZip(await zip.read())) {
      if (isOutside) notes.push(`${path} points outside the zip, and was left out.`);
      else if (!path.endsWith("/") && !path.split("/").some(isClutter))
        files.push({ path, size: () => size, read });
      if (files.length === MOST_ENTRIES) {
        notes.push(`Only ${MOST_ENTRIES} files of ${zip.path} were looked at.`);
        break;
      }
    }
  } catch (error) {
    if (!(error instanceof ZipError)) throw error;
    notes.push(`${zip.path} is not a folder, nor a zip that can be opened: ${error.message}.`);
    return [];
  }
  return files;
}
