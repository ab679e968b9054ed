import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import {
  describeMisnamedRoom,
  isRoomFile,
  MANIFEST,
  obviousStart,
  readManifestStart,
} from "../project/layout";
import { decodeText } from "../room/text/decodeText";
import { extensionOf, fold, PICTURE_EXTENSIONS, SOUND_EXTENSIONS } from "../room/names";
import { quoted } from "../room/problems/quoted";
import { readGame, type Reading } from "../room/readGame";
import { diskFolder, matchIn, namesIn } from "./diskFolder";
import { InputError, tryFile } from "./InputError";

/** Reads a game from disk, given the path of its first room. */
export function readGameFrom(path: string): Reading {
  const room = findRoom(path);
  return readGame(diskFolder(dirname(room)), basename(room));
}

/** The room that a path means: in a folder, that is the manifest's, start.room or the only one. */
export function findRoom(path: string): string {
  return tryFile("read", path, () => roomAt(path));
}

function roomAt(path: string): string {
  const names = namesIn(dirname(path));
  const name = matchIn(names, basename(path));
  const found = join(dirname(path), name);
  if (!existsSync(found))
    refuseMisnamed(
      path,
      names
        .filter((other) => fold(other).startsWith(`${fold(name)}.`))
        .map((other) => join(dirname(path), other)),
    );
  if (statSync(found).isDirectory()) {
    const files = [".", "rooms"].flatMap((folder) =>
      namesIn(join(found, folder)).map((file) => `${folder}/${file}`),
    );
    if (files.includes(`./${MANIFEST}`)) return startNamedIn(found);
    const rooms = files.filter(isRoomFile);
    // Beside other rooms, only a misnamed first room matters here.
    const suspects = files.filter(
      (file) => rooms.length === 0 || fold(file).includes("/start.room."),
    );
    const start = obviousStart(rooms);
    if (start !== undefined) return join(found, start);
    refuseMisnamed(
      path,
      suspects.map((file) => join(found, file)),
    );
    const choice =
      rooms.length > 0
        ? `, such as ${rooms
            .slice(0, 5)
            .map((room) => join(found, room))
            .join(" or ")}`
        : "";
    throw new InputError(`${path} is a folder. Name the room that the game starts in${choice}.`);
  }
  if ([...PICTURE_EXTENSIONS, ...SOUND_EXTENSIONS, "html", "maze"].includes(extensionOf(name)))
    throw new InputError(`${path} is not a room. Name a .room file, or a game's folder or zip.`);
  // The user named this file, so if it is a link then the game is wherever it leads.
  return realpathSync(found) === join(realpathSync(dirname(found)), name)
    ? found
    : realpathSync(found);
}

function refuseMisnamed(path: string, files: readonly string[]): void {
  const advice = describeMisnamedRoom(files);
  if (advice !== undefined) throw new InputError(`Found no room to start in at ${path}. ${advice}`);
}

function startNamedIn(folder: string): string {
  const start = readManifestStart(decodeText(readFileSync(join(folder, MANIFEST))));
  const room = join(folder, start);
  if (
    existsSync(room) &&
    isRoomFile(room) &&
    realpathSync(room).startsWith(realpathSync(folder) + sep)
  )
    return room;
  throw new InputError(
    `${join(folder, MANIFEST)} starts the game in ${quoted(start)}, but the folder has no such room.`,
  );
}
