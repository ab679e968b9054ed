import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Reading } from "../room/readGame";
import { InputError, tryFile } from "./InputError";

export type Content = string | Uint8Array;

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
  { roomPaths, languagePaths, pictures, sounds }: Reading,
): void {
  const sources = [
    game,
    ...roomPaths,
    ...languagePaths,
    ...[...pictures, ...sounds].map(({ path }) => path),
  ];
  const target = tryFile("write", out, () => identityOf(out));
  if (target !== null && sources.some((path) => identityOf(path) === target)) {
    throw new InputError(`${out} is one of the game's own files. Choose another name.`);
  }
}

/** The same for every name of one file: through a link, or in another letter case. */
function identityOf(path: string): string | null {
  // A file inside a zip has a path that is not on the disk.
  if (!existsSync(path)) return null;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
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

function replace(name: string, content: Content): void {
  const existing = statSync(name, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
  if (existing?.isFile() === false) return writeFileSync(name, content);
  const path = endOfLinks(name);
  mkdirSync(dirname(path), { recursive: true });
  // Not named after the file, whose name may be as long as a name can be.
  const draft = join(dirname(path), `.escape-room.${process.pid}.tmp`);
  try {
    writeFileSync(draft, content, { mode: existing?.mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Unlike realpath, this finds a file that is yet to be made. */
function endOfLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return endOfLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}
