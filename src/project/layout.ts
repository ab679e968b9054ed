// Where a game lies among the files of a folder or a zip. Paths have forward slashes.
import { GAME_FOLDERS } from "../room/files/folder";
import { LIMITS, MB } from "../room/files/limits";
import { extensionOf, fold, FURTHER_PICTURE_EXTENSIONS, isGameFile } from "../room/names";

/** Why a folder or zip cannot be opened, in words for the author. */
export class ProjectError extends Error {}

/** Names the first room, where its name alone does not. */
export const MANIFEST = "escape-room.json";
const MANIFEST_VERSION = 1;

export interface ListedFile {
  readonly path: string;
  readonly size: number;
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const fileOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const isRoomFile = (path: string): boolean => /\.(room|clues)$/i.test(path);
export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** What systems and tools leave behind, and whatever points out of a zip. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.|__MACOSX\/|node_modules\/|Thumbs\.db$|desktop\.ini$)|\/$/i.test(path);
}

/** The room that a game starts in, if the names leave no doubt. */
export function obviousStart(rooms: readonly string[]): string | undefined {
  return rooms.length === 1 ? rooms[0] : rooms.find((room) => fold(fileOf(room)) === "start.room");
}

/** Notepad and TextEdit add an ending of their own, and the system then hides it. */
export function describeMisnamedRoom(paths: readonly string[]): string | undefined {
  for (const path of paths) {
    const [, room, ending] =
      /^(.+\.(?:room|clues))(\.(?:txt|rtf|docx?))$/i.exec(fileOf(path)) ?? [];
    if (room !== undefined)
      return `${path} ends in ${ending}, which your system may hide. Rename it to ${room}.`;
  }
  return undefined;
}

export function writeManifest(start: string): string {
  return `${JSON.stringify({ version: MANIFEST_VERSION, start }, null, 2)}\n`;
}

/** The path of the first room, from the manifest's own folder. */
export function readManifestStart(text: string): string {
  let data: unknown = null;
  try {
    data = JSON.parse(text);
  } catch {
    // It is reported below.
  }
  const { version, start } = Object(data) as Record<string, unknown>;
  if (typeof version === "number" && version > MANIFEST_VERSION)
    throw new ProjectError(`${MANIFEST} comes from a newer version.`);
  if (typeof start === "string") return start;
  throw new ProjectError(
    `${MANIFEST} is damaged. It should be like {"version": 1, "start": "rooms/hall.room"}.`,
  );
}

/** The game's own files, each under its path from the game's top folder. */
export function selectGameFiles<File extends ListedFile>(all: readonly File[]): Map<string, File> {
  const files = all.filter(({ path }) => !isClutter(path));
  const base = folderOfRooms(files);
  const parent = folderOf(base.slice(0, -1));
  const homes = new Set(
    GAME_FOLDERS.map((folder) =>
      fold(
        folder === "."
          ? base
          : folder.startsWith("../")
            ? `${parent}${folder.slice(3)}/`
            : `${base}${folder}/`,
      ),
    ),
  );
  const kept = files.filter(
    ({ path }) => homes.has(fold(folderOf(path))) || path === parent + MANIFEST,
  );
  const isSelfContained =
    fileOf(base.slice(0, -1)) !== "rooms" && kept.every(({ path }) => path.startsWith(base));
  const top = isSelfContained ? base : parent;

  // A large file of another sort, such as a video or a screen recording as GIF, is no part of the game.
  const wanted = kept.filter(({ path, size }) =>
    FURTHER_PICTURE_EXTENSIONS.includes(extensionOf(path))
      ? size <= LIMITS.assetBytes
      : isGameFile(path) || size <= MB,
  );
  const large = wanted.find(({ size }) => size > LIMITS.assetBytes);
  if (large !== undefined)
    throw new ProjectError(`${large.path} is larger than ${LIMITS.assetBytes / MB} MB.`);
  if (wanted.reduce((sum, { size }) => sum + size, 0) > LIMITS.allAssetBytes)
    throw new ProjectError(`The game's files come to more than ${LIMITS.allAssetBytes / MB} MB.`);
  return new Map(wanted.map((file) => [file.path.slice(top.length), file]));
}

function folderOfRooms(files: readonly ListedFile[]): string {
  const folders = [
    ...new Set(
      files
        .map(({ path }) => path)
        .filter(isRoomFile)
        .map(folderOf),
    ),
  ];
  const depthOf = (folder: string): number => folder.split("/").length;
  const [first, second] = folders.sort((a, b) => depthOf(a) - depthOf(b));
  if (first === undefined)
    throw new ProjectError(
      `There is no room in it. ${describeMisnamedRoom(files.map(({ path }) => path)) ?? "A room's name ends in .room or .clues."}`,
    );
  if (second !== undefined && depthOf(second) === depthOf(first))
    throw new ProjectError(`It has rooms in both ${first} and ${second}. Open one game at a time.`);
  return first;
}
