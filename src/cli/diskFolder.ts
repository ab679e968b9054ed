import {
  closeSync,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { causeOf } from "../grader/causeOf";
import type { FolderFile, GameFolder } from "../room/files/folder";
import { fold } from "../room/names";
import { tryFile } from "./InputError";

type Listing = ReadonlyMap<string, Dirent>;

/** A file that fits in here is read as it is opened, which is quicker than asking for its size. */
const SMALL_FILE = Buffer.allocUnsafe(64 * 2 ** 10);

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

export function matchIn(names: readonly string[], wanted: string): string {
  return names.includes(wanted)
    ? wanted
    : (names.find((name) => fold(name) === fold(wanted)) ?? wanted);
}

/** The folders around the rooms in `base`. Links are followed only as far as those folders go. */
export function diskFolder(base: string): GameFolder {
  const paths = new Map<string, string>();
  const listings = new Map<string, Listing>();
  const realBase = realpathSync(base);

  function listingAt(path: string): Listing {
    const listing = listings.get(path) ?? readListing(path);
    listings.set(path, listing);
    return listing;
  }

  const namesAt = (path: string): string[] => [...listingAt(path).keys()].sort();

  function pathOf(folder: string): string {
    const path =
      paths.get(folder) ??
      folder
        .split("/")
        .reduce(
          (above, part) => join(above, /^\.\.?$/.test(part) ? part : matchIn(namesAt(above), part)),
          base,
        );
    paths.set(folder, path);
    return path;
  }

  function isInside(realPath: string): boolean {
    const homes = [
      realBase,
      ...[...paths.values()].map((path) => resolve(realBase, relative(base, path))),
    ];
    return homes.some((home) => realPath.startsWith(home + sep));
  }

  const checkedFolders = new Set<string>();
  function isFolderInside(folder: string): boolean {
    if (!checkedFolders.has(folder) && isInside(realpathSync(pathOf(folder)) + sep))
      checkedFolders.add(folder);
    return checkedFolders.has(folder);
  }

  return {
    list: (folder) => namesAt(pathOf(folder)).filter((name) => !name.startsWith(".")),
    open(folder, name): FolderFile | string {
      const path = join(pathOf(folder), name);
      try {
        const entry = listingAt(pathOf(folder)).get(name) ?? lstatSync(path);
        if (!(entry.isSymbolicLink() ? isInside(realpathSync(path)) : isFolderInside(folder)))
          return "it is a link that leads out of the game's folder";
        const target = entry.isSymbolicLink() ? statSync(path) : entry;
        return target.isFile() ? openFile(path) : "it is not an ordinary file";
      } catch (error) {
        return causeOf(error);
      }
    },
    describe: (folder) => pathOf(folder) + sep,
  };
}

function readListing(path: string): Listing {
  try {
    return new Map(readdirSync(path, { withFileTypes: true }).map((entry) => [entry.name, entry]));
  } catch {
    return new Map();
  }
}

function openFile(path: string): FolderFile {
  const descriptor = openSync(path, "r");
  try {
    for (let size = 0; size < SMALL_FILE.length;) {
      const count = readSync(descriptor, SMALL_FILE, size, SMALL_FILE.length - size, size);
      if (count === 0) {
        const bytes = Buffer.from(SMALL_FILE.subarray(0, size));
        return { path, size, bytes: () => bytes };
      }
      size += count;
    }
    const bytes = (): Uint8Array => tryFile("read", path, () => readFileSync(path));
    return { path, size: fstatSync(descriptor).size, bytes };
  } finally {
    closeSync(descriptor);
  }
}
