import { type Asset, Assets, type PictureAsset } from "./files/Assets";
import type { GameFolder } from "./files/folder";
import { type GameLanguage, readLanguage } from "./files/readLanguage";
import { at, type Game, roomsAround, TRAY_HEIGHT, USUAL_SIZE } from "./game/game";
import { roleOf } from "./game/kinds";
import { closeUpFrame, linkCloseUps, reportFarDrops } from "./link/linkCloseUps";
import { linkDress, linkPanels } from "./link/linkDress";
import { linkEndings } from "./link/linkEndings";
import { linkMusic } from "./link/linkMusic";
import { linkPuzzles } from "./link/linkPuzzles";
import { linkRules } from "./link/linkRules";
import { linkSettings, titleOf } from "./link/linkSettings";
import { linkThings } from "./link/linkThings";
import { readRooms, type RoomFile } from "./link/readRooms";
import { linesOf, type Linking, namesIn } from "./link/Site";
import { ThingIndex } from "./link/ThingIndex";
import { VariableIndex } from "./link/VariableIndex";
import { inWords } from "./names";
import { type Problem, Problems } from "./problems/problem";
import { Suggester } from "./problems/Suggester";
import type { LineMemory } from "./text/LineMemory";
import type { KnownNames } from "./text/response";

/** A room's file, so that the editor can read its lines as the reader did. */
export interface Source extends RoomFile {
  readonly names: KnownNames;
  /** The thing that a name means in this file, if it means just one. */
  thingNamed(name: string): number | undefined;
}

export interface Reading extends GameLanguage {
  readonly game: Game;
  readonly pictures: readonly PictureAsset[];
  readonly sounds: readonly Asset[];
  /** How to name each room's file to the author. A close-up has that of its room. */
  readonly roomPaths: readonly string[];
  /** For each file, in the order of `game.rooms`. */
  readonly sources: readonly Source[];
  readonly problems: readonly Problem[];
  readonly isPlayable: boolean;
}

/**
 * Reads the game that starts in the file `start`, and the files in `also` even if nothing leads to
 * them. Whatever is wrong with it becomes a problem.
 */
export function readGame(
  source: GameFolder,
  start: string,
  also: readonly string[] = [],
  memory?: LineMemory,
): Reading {
  const problems = new Problems();
  const suggester = new Suggester();
  const rooms = readRooms(source, [start, ...also], problems, suggester, memory);
  const assets = new Assets(source, problems, suggester);

  const index = new ThingIndex(rooms.files, suggester);
  const variables = new VariableIndex(suggester);
  const linking: Linking = { rooms, index, variables, endings: new Map(), assets, problems };
  const settings = linkSettings(linking);
  const { shape, ...classroom } = settings;
  const size = shape ?? USUAL_SIZE;

  const music = linkMusic(linking);
  const files = rooms.files.map(({ name, file, path, background, introduction }, room) => {
    const place = { file: path, line: background?.number ?? 1 };
    const picture = background ? assets.background(background.whole.raw, place, shape) : "";
    return {
      name,
      file,
      introduction,
      background: picture,
      music: music[room] ?? null,
      closeUp: null,
    };
  });
  for (const {
    site,
    fields: [name, values],
  } of linesOf(linking, "var")) {
    const fault = variables.declare(site.room, site.line, name.text, values);
    if (fault !== null) site.report(fault);
  }
  const endings = linkEndings(linking, settings, closeUpFrame(size));
  const own = linkPuzzles(linking, linkThings(linking));
  const scenes = linkCloseUps(linking, { rooms: files, things: own }, size);
  const { things, rules } = linkRules(linking, linkPanels(linking, scenes.things));
  if (scenes.rooms.length > files.length) reportFarDrops(linking, things, rules);

  const first = at(rooms.files, 0);
  const hasTray =
    things.some((thing) => roleOf(thing) === "item") && assets.hasPicture("inventory");
  const traySize = shape === null ? undefined : { width: shape.width, height: TRAY_HEIGHT };
  const tray = hasTray
    ? (assets.look("inventory", { file: first.path, line: 1 }, traySize).pictures[0] ?? null)
    : null;
  const title =
    titleOf(linking) ??
    inWords(first.name).replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());

  const game: Game = {
    title,
    ...classroom,
    size,
    ...linkDress(linking, size),
    endings,
    rooms: scenes.rooms,
    things,
    tray,
    sounds: assets.sounds.map(({ name }) => name),
    variables: variables.all,
    rules,
  };
  const fileOf = (room: number): RoomFile => at(rooms.files, roomsAround(game, room).pop() ?? 0);
  const languageLine = linesOf(linking, "language")[0]?.site ?? { file: first.path, line: 1 };
  return {
    game,
    ...readLanguage(source, game, languageLine, problems, suggester),
    pictures: assets.pictures,
    sounds: assets.sounds,
    roomPaths: game.rooms.map((_, room) => fileOf(room).path),
    sources: rooms.files.map((file, room) => ({
      ...file,
      names: namesIn(linking, room),
      thingNamed: (name) => {
        const [thing, rival] = index.matches(name, room);
        return rival ? undefined : thing?.id;
      },
    })),
    problems: problems.list(),
    isPlayable: problems.isPlayable,
  };
}
