// What the build leaves for the editor: the shipped games, and the files that an export is made of.
import type { PlayerFiles } from "../../../export/exportPage";
import { fromBase64, type Link } from "../../../export/gameBundle";
import { AssetShelf, type AssetSort } from "../../../project/AssetShelf";
import { fileOf } from "../../../project/layout";
import { Project } from "../../../project/Project";
import { keyOf } from "../../../room/names";

interface EditorData {
  readonly player: PlayerFiles;
  readonly links: readonly Link[];
  /** The first is the example that the editor opens on. Files are in base 64. */
  readonly games: readonly {
    readonly title: string;
    readonly start: string;
    readonly files: Readonly<Record<string, string>>;
  }[];
}

/** A built-in picture, animation or sound. */
export interface Stock {
  readonly name: string;
  /** By the path that each takes in a project. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export const DATA = Reflect.get(window, "escapeRoomEditor") as EditorData;

export const SHIPPED = DATA.games.map(({ title, start, files }) => {
  const decoded = new Map(
    Object.entries(files).map(([path, base64]) => [path, fromBase64(base64)]),
  );
  return { title, open: (): Project => new Project(decoded, start) };
});

function stockOf(sort: AssetSort): ReadonlyMap<string, Stock> {
  const entries = SHIPPED.flatMap(({ open }) => {
    const project = open();
    const shelf = new AssetShelf(project, sort);
    return shelf.names().map((name): [string, Stock] => {
      const files = shelf
        .pathsOf(name)
        .map((path): [string, Uint8Array] => [
          pathFor(sort, fileOf(path)),
          project.files.get(path) ?? new Uint8Array(),
        ]);
      return [keyOf(name), { name, files: new Map(files) }];
    });
  });
  // Where two games use one name, the earlier has it.
  return new Map(
    entries.filter(([key], index) => index === entries.findIndex(([other]) => other === key)),
  );
}

export const STOCK: Readonly<Record<AssetSort, ReadonlyMap<string, Stock>>> = {
  picture: stockOf("picture"),
  sound: stockOf("sound"),
};

/** The built-in art that a project has no namesake of. */
export function stockBeside(shelf: AssetShelf, sort: AssetSort): Stock[] {
  return [...STOCK[sort].values()].filter(({ name }) => shelf.pathsOf(name).length === 0);
}

export function pathFor(sort: AssetSort, file: string): string {
  return `${sort === "picture" ? "images" : "sounds"}/${file}`;
}

/** Copies a built-in picture or sound into a project, unless that has its own of the name. */
export function borrow(project: Project, sort: AssetSort, name: string): void {
  if (new AssetShelf(project, sort).pathsOf(name).length > 0) return;
  for (const [path, bytes] of STOCK[sort].get(keyOf(name))?.files ?? []) project.put(path, bytes);
}
