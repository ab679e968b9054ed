import { type Asset, Assets, type PictureAsset } from "./files/Assets";
import type { GameFolder } from "./files/folder";
import { at, type Game } from "./game/game";
import { roleOf } from "./game/kinds";
import { linkRules } from "./link/linkRules";
import { linkThings } from "./link/linkThings";
import { readRooms } from "./link/readRooms";
import { linesOf, type Linking, namesIn } from "./link/Site";
import { ThingIndex } from "./link/ThingIndex";
import { VariableIndex } from "./link/VariableIndex";
import { inWords } from "./names";
import { type Problem, Problems, say } from "./problems/problem";
import { Suggester } from "./problems/Suggester";
import type { KnownNames } from "./text/response";

export interface Reading {
  readonly game: Game;
  readonly pictures: readonly PictureAsset[];
  readonly sounds: readonly Asset[];
  /** How to name each room's file to the author. */
  readonly roomPaths: readonly string[];
  /** For each room, so that the editor can read its lines as the reader did. */
  readonly names: readonly KnownNames[];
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
        : assets.background(background.whole.raw, { file: path, line: background.number });
    return { name, file, introduction, background: picture };
  });
  const index = new ThingIndex(rooms.files, suggester);
  const variables = new VariableIndex(suggester);
  const linking = { rooms, index, variables, assets, problems };
  for (const {
    site,
    fields: [name, values],
  } of linesOf(linking, "var")) {
    const fault = variables.declare(site.room, site.line, name.text, values);
    if (fault !== null) site.report(fault);
  }
  const { things, rules } = linkRules(linking, linkThings(linking));

  const first = at(rooms.files, 0);
  const hasTray =
    things.some((thing) => roleOf(thing) === "item") && assets.hasPicture("inventory");
  const tray = hasTray
    ? (assets.look("inventory", { file: first.path, line: 1 }).pictures[0] ?? null)
    : null;
  const title =
    titleOf(linking) ??
    inWords(first.name).replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());

  return {
    game: {
      title,
      rooms: roomData,
      things,
      tray,
      sounds: assets.sounds.map(({ name }) => name),
      variables: variables.all,
      rules,
    },
    pictures: assets.pictures,
    sounds: assets.sounds,
    roomPaths: rooms.files.map(({ path }) => path),
    names: rooms.files.map((_, room) => namesIn(linking, room)),
    problems: problems.list(),
    isPlayable: problems.isPlayable,
  };
}

function titleOf(linking: Linking): string | undefined {
  const titles = new Map<number, string>();
  for (const { site, fields } of linesOf(linking, "title")) {
    if (titles.has(site.room)) site.report(say("secondTitle"));
    else if (fields[0].text !== "") titles.set(site.room, fields[0].text);
  }
  return [...titles.values()][0];
}
