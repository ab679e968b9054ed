import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Reading } from "../room/readGame";
import { InputError, tryFile } from "./InputError";

export type Content = string | Uint8Array;

/** A fixed date, so that the same files always give the same zip. */
export const ZIP_DATE = new Date(2000, 0, 1);

/** Writes a result whole or not at all. A file with other contents is replaced only by force. */
export function writeOutput(path: string, content: Content, force: boolean): void {
  writeOutputs(new Map([[path, content]]), force);
}

/** Writes several results, or none if any would replace a file without leave. */
function writeOutputs(files: ReadonlyMap<string, Content>, force: boolean): void {
  for (const [path, content] of force ? [] : files) {
    if (tryFile("write", path, () => holdsSomethingElse(path, content))) {
      throw new InputError(`${path} already exists. Add --force to replace it.`);
    }
  }
  for (const [path, content] of files) tryFile("write", path, () => replace(path, content));
}

/** Not even --force may replace what a game is made from. */
export function refuseOwnFile(
  out: string,
  game: string,
  { roomPaths, pictures, sounds }: Reading,
): void {
  const sources = [game, ...roomPaths, ...[...pictures, ...sounds].map(({ path }) => path)];
  if (sources.some((path) => resolve(path) === resolve(out))) {
    throw new InputError(`${out} is one of the game's own files. Choose another name.`);
  }
}

/** Fills a folder that must be new or empty. */
export function writeProject(folder: string, files: ReadonlyMap<string, Content>): void {
  const entries = tryFile("use", folder, () => (existsSync(folder) ? readdirSync(folder) : []));
  if (entries.some((name) => name !== ".git" && name !== ".DS_Store")) {
    throw new InputError(`${folder} is not empty. Name a new or empty folder.`);
  }
  writeOutputs(new Map([...files].map(([path, content]) => [join(folder, path), content])), false);
}

function holdsSomethingElse(path: string, content: Content): boolean {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing === undefined || !existing.isFile() || existing.size === 0) return false;
  return !readFileSync(path).equals(Buffer.from(content));
}

function replace(path: string, content: Content): void {
  // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    return writeFileSync(path, content);
  mkdirSync(dirname(path), { recursive: true });
  // Not named after the file, whose name may be as long as a name can be.
  const draft = join(dirname(path), `.escape-room.${process.pid}.tmp`);
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
