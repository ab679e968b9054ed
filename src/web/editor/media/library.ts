// What the build leaves for the editor: the shipped games, built-in art, and the files that an export is made of.
import type { PlayerFiles } from "../../../export/exportPage";
import { fromBase64, type Link } from "../../../export/gameBundle";
import { AssetShelf, type AssetSort, pathFor } from "../../../project/AssetShelf";
import { holdingsOf } from "../../../project/holdings";
import { fileOf } from "../../../project/layout";
import { FIRST_ROOM } from "../../../project/newGames";
import { type Files, Project } from "../../../project/Project";
import { inWords, keyOf } from "../../../room/names";
import { readPictureInfo } from "../../../room/pictures/pictureInfo";
import { element } from "../../dom";

/** In base 64, by path. */
type Packed = Readonly<Record<string, string>>;

interface PackedGame {
  readonly title: string;
  readonly start: string;
  readonly files: Packed;
}

/** A shipped game that is loaded only when it is chosen. */
export interface LateGame {
  readonly title: string;
  readonly rooms: number;
  readonly things: number;
  /** The addresses of its picture and of its files. */
  readonly cover: string;
  readonly script: string;
}

interface EditorData {
  readonly player: PlayerFiles;
  readonly links: readonly Link[];
  /** The first is the small example. */
  readonly games: readonly PackedGame[];
  readonly lateGames: readonly LateGame[];
  readonly quiz: Packed;
  readonly art: Packed;
}

/** A built-in picture, animation or sound. */
export interface Stock {
  readonly name: string;
  /** What it is, in plain words. */
  readonly label: string;
  /** The heading that it comes under. */
  readonly group: string;
  /** By the path that each takes in a project. */
  readonly files: Files;
}

export const DATA = Reflect.get(window, "escapeRoomEditor") as EditorData;

const unpack = (files: Packed): Map<string, Uint8Array> =>
  new Map(Object.entries(files).map(([path, base64]) => [path, fromBase64(base64)]));

export const SHIPPED = DATA.games.map(({ title, start, files }) => {
  const decoded = unpack(files);
  return { title, open: (): Project => new Project(decoded, start) };
});

/** A page on disk cannot fetch, but can run a script, which leaves the game on its own element. Null if that fails. */
export async function loadGame({ script: src }: LateGame): Promise<Project | null> {
  const script = document.head.appendChild(element("script", { src }));
  await new Promise((resolve) => (script.onload = script.onerror = resolve));
  script.remove();
  const game = Reflect.get(script, "game") as PackedGame | undefined;
  return game ? new Project(unpack(game.files), game.start) : null;
}

export const QUIZ = unpack(DATA.quiz);

/** Where two use one name, the earlier has it. The example has no art of its own. */
const SOURCES: readonly (readonly [group: string, project: Project])[] = [
  ["Basics", new Project(unpack(DATA.art).set(FIRST_ROOM, new Uint8Array()), FIRST_ROOM)],
  ...SHIPPED.slice(1).map(({ title, open }) => [`From ${title}`, open()] as const),
  ["From the class quiz", new Project(QUIZ, FIRST_ROOM)],
];

/** For pictures whose games give them no label, and whose names are a programmer's. */
const LABELS: Readonly<Record<string, string>> = {
  beam: "lighthouse beam",
  dark: "darkness",
  engineOn: "running generator",
  flight: "owl in flight",
  fuseBoxOn: "working fuse box",
  inventory: "tray for carried things",
  lampNew: "new lamp",
  lockerOpen: "open locker",
  strongboxOpen: "open strongbox",
  tankFull: "full tank",
  tape: "reel of tape",
  tapeTarget: "empty spindle",
  winner: 'banner, "You escaped"',
};

function stockOf(sort: AssetSort): ReadonlyMap<string, Stock> {
  const stock = new Map<string, Stock>();
  const labels = new Set<string>();
  for (const [group, project] of SOURCES)
    for (const { name, paths } of holdingsOf(project, sort)) {
      if (stock.has(keyOf(name))) continue;
      const bytesAt = (path: string = ""): Uint8Array =>
        project.files.get(path) ?? new Uint8Array();
      const own =
        sort === "picture" &&
        (LABELS[name] ??
          readPictureInfo(bytesAt(paths[0]))?.label ??
          project.read().game.things.find((thing) => thing.name === name)?.label);
      const label = own && !labels.has(own) ? own : inWords(name);
      const files = new Map(paths.map((path) => [pathFor(sort, fileOf(path)), bytesAt(path)]));
      labels.add(label);
      stock.set(keyOf(name), { name, label, group, files });
    }
  return stock;
}

export const STOCK: Readonly<Record<AssetSort, ReadonlyMap<string, Stock>>> = {
  picture: stockOf("picture"),
  sound: stockOf("sound"),
};

/** The built-in art that a project has no namesake of. */
export function stockBeside(shelf: AssetShelf, sort: AssetSort): Stock[] {
  return [...STOCK[sort].values()].filter(({ name }) => shelf.pathsOf(name).length === 0);
}

/** Copies a built-in picture or sound into a project, unless that has its own of the name. */
export function borrow(project: Project, sort: AssetSort, name: string): void {
  if (new AssetShelf(project, sort).pathsOf(name).length > 0) return;
  project.act(() => {
    for (const [path, bytes] of STOCK[sort].get(keyOf(name))?.files ?? []) project.put(path, bytes);
  });
}
