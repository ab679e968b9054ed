// A game's pictures, sounds and language files, and where each is used.
import { at } from "../room/game/game";
import { extensionOf, fold, stemOf, WORDS_EXTENSION } from "../room/names";
import type { Place } from "../room/problems/problem";
import type { Reading } from "../room/readGame";
import { AssetShelf, type AssetSort } from "./AssetShelf";
import { linesWith } from "./edits/lines";
import { mentionsIn } from "./edits/mentions";
import type { Project } from "./Project";

/** A picture, an animation or a sound. */
export interface Holding {
  readonly name: string;
  /** More than one for an animation. */
  readonly paths: readonly string[];
  readonly uses: readonly Place[];
}

export const fileKeyOf = (written: string): string => fold(stemOf(written));

/** The lines that want each file, by `fileKeyOf` its name, whether the game has it or not. */
export function usesIn(reading: Reading, sort: AssetSort): Map<string, Place[]> {
  const { game, sources, roomPaths } = reading;
  const uses = new Map<string, Place[]>();
  function note(name: string, place: Place): void {
    const places = uses.get(fileKeyOf(name)) ?? [];
    const last = places.at(-1);
    if (last?.file !== place.file || last.line !== place.line) places.push(place);
    uses.set(fileKeyOf(name), places);
  }
  for (const { field, source, line } of mentionsIn(reading, ({ role }) => role === sort))
    if (field.text !== "") note(field.text, { file: source.path, line: line.number });
  if (sort === "sound") return uses;

  const withOwnLook = new Set(
    [...linesWith(sources, "picture"), ...linesWith(sources, "area")].map(({ source, line }) =>
      source.thingNamed(line.fields[1]?.text ?? ""),
    ),
  );
  for (const { id, name, room, line } of game.things)
    if (!withOwnLook.has(id)) note(name, { file: at(roomPaths, room), line });
  if (game.tray !== null) note("inventory", { file: at(roomPaths, 0), line: 1 });
  return uses;
}

/** In order of name. Numbered files are one animation only if a line plays them as one. */
export function holdingsOf(project: Project, sort: AssetSort): Holding[] {
  const shelf = new AssetShelf(project, sort);
  const uses = usesIn(project.readAll(), sort);
  const holding = (name: string): Holding => ({
    name,
    paths: shelf.pathsOf(name),
    uses: uses.get(fold(name)) ?? [],
  });
  const animations = shelf
    .animations()
    .map(holding)
    .filter((each) => sort === "picture" && each.uses.length > 0);
  const frames = new Set(animations.flatMap(({ paths }) => paths));
  const singles = shelf
    .stems()
    .map(holding)
    .filter(({ paths }) => paths.length === 1)
    .filter((each) => each.uses.length > 0 || !frames.has(at(each.paths, 0)));
  return [...animations, ...singles].sort((a, b) => inNameOrder(a.name, b.name));
}

export function languageFilesOf({ files }: Project): string[] {
  return [...files.keys()].filter((path) => extensionOf(path) === WORDS_EXTENSION).sort();
}

/** As a file manager sorts: 2 comes before 10. */
export const inNameOrder = new Intl.Collator("en", { numeric: true }).compare;
