import { type Asset, Assets, type PictureAsset } from "./files/Assets";
import type { GameFolder } from "./files/folder";
import { at, type Game } from "./game/game";
import { roleOf } from "./game/kinds";
import { linkMemory } from "./link/linkMemory";
import { linkThings } from "./link/linkThings";
import { inWords } from "./names";
import { type Problem, Problems } from "./problems/problem";
import { readRooms } from "./link/readRooms";
import { Suggester } from "./problems/Suggester";
import { ThingIndex } from "./link/ThingIndex";

export interface Reading {
  readonly game: Game;
  readonly pictures: readonly PictureAsset[];
  readonly sounds: readonly Asset[];
  /** How to name each room's file to the author. */
  readonly roomPaths: readonly string[];
  readonly problems: readonly Problem[];
  readonly isPlayable: boolean;
}

/**
 * Reads the game that starts in the file `start`, and the files in `also` even if nothing leads to
 * them. Whatever is wrong with it becomes a problem.
 */
export function readGame(source: GameFolder, start: string, also: readonly string[] = []): Reading {
  const problems = new Problems();
  const suggester = new Suggester();
  const rooms = readRooms(source, [start, ...also], problems, suggester);
  const assets = new Assets(source, problems, suggester);

  const roomData = rooms.files.map(({ name, file, path, background, introduction }) => {
    const picture =
      background === null
        ? ""
        : assets.background(background.name, { file: path, line: background.line });
    return { name, file, introduction, background: picture };
  });
  const linking = {
    rooms,
    index: new ThingIndex(rooms.files, suggester),
    assets,
    problems,
  };
  const memory = linkMemory(linking);
  const things = linkThings(linking, memory);

  const first = at(rooms.files, 0);
  const hasTray =
    things.some((thing) => roleOf(thing) === "item") && assets.hasPicture("inventory");
  const tray = hasTray
    ? (assets.look("inventory", { file: first.path, line: 1 }).pictures[0] ?? null)
    : null;
  const title =
    rooms.files.find((room) => room.title !== null)?.title ??
    inWords(first.name).replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());

  return {
    game: {
      title,
      rooms: roomData,
      things,
      tray,
      sounds: assets.sounds.map(({ name }) => name),
      variables: memory.variables,
      rules: memory.rules,
    },
    pictures: assets.pictures,
    sounds: assets.sounds,
    roomPaths: rooms.files.map(({ path }) => path),
    problems: problems.list(),
    isPlayable: problems.isPlayable,
  };
}
