import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";

/** A file in a submission, by its path there with forward slashes. */
export interface SubmittedFile {
  readonly path: string;
  readonly size: number;
  read(): Uint8Array;
}

const LARGEST_ZIP = 100 * 2 ** 20;
const MOST_FILES = 5000;
const DEEPEST = 12;

export function isClutter(name: string): boolean {
  return name.startsWith(".") || name === "__MACOSX" || name === "node_modules";
}

/** Lists a folder or a zip. Whatever is passed over for a reason worth knowing goes into `notes`. */
export function listSubmission(path: string, notes: string[]): SubmittedFile[] {
  try {
    return listFolderOrZip(path, notes);
  } catch {
    notes.push("The submission could not be read.");
    return [];
  }
}

function listFolderOrZip(path: string, notes: string[]): SubmittedFile[] {
  const stats = statSync(path);
  let files: SubmittedFile[] = [];
  if (stats.isDirectory()) listFolder(path, [], files, notes);
  else
    files = listZip(
      { path: "The submission", size: stats.size, read: () => readFileSync(path) },
      notes,
    );

  if (files.some((file) => /\.ts$/i.test(file.path))) return files;
  const zips = files.filter((file) => /\.zip$/i.test(file.path));
  if (zips.length > 1)
    notes.push(
      `There are several zips, so none was opened: ${zips.map((zip) => zip.path).join(", ")}`,
    );
  return zips.length === 1 ? zips.flatMap((zip) => listZip(zip, notes)) : files;
}

function listFolder(top: string, parts: string[], files: SubmittedFile[], notes: string[]): void {
  for (const entry of readdirSync(join(top, ...parts), { withFileTypes: true })) {
    if (isClutter(entry.name) || files.length >= MOST_FILES) continue;
    const path = [...parts, entry.name].join("/");
    const onDisk = join(top, path);
    try {
      if (entry.isSymbolicLink()) notes.push(`${path} is a link, and was not followed.`);
      else if (entry.isFile())
        files.push({ path, size: statSync(onDisk).size, read: () => readFileSync(onDisk) });
      else if (entry.isDirectory() && parts.length < DEEPEST)
        listFolder(top, [...parts, entry.name], files, notes);
    } catch {
      notes.push(`${path} could not be read.`);
    }
  }
}

/** Nothing is unpacked onto the disk. */
function listZip(zip: SubmittedFile, notes: string[]): SubmittedFile[] {
  if (zip.size > LARGEST_ZIP) {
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
        } else if (!parts.some(isClutter) && parts.at(-1) !== "" && files.length < MOST_FILES) {
          const read = (): Uint8Array => unzipOne(bytes, name);
          files.push({ path: parts.join("/"), size: Math.max(size, originalSize), read });
        }
        return false;
      },
    });
  } catch {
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
