// Puts an author's pictures and sounds into a game, and takes them out. Each is one step of the history.
import { LIMITS, MB } from "../room/files/limits";
import { at, type View } from "../room/game/game";
import type { Size } from "../room/game/geometry";
import { fold } from "../room/names";
import { sizeWithin } from "../room/pictures/scaling";
import { AssetShelf, type AssetSort, pathFor, withoutFrameNumber } from "./AssetShelf";
import { applyEdits } from "./edits/Edit";
import { linesAbout, removing } from "./edits/lines";
import { forgetting, mentionsOf } from "./edits/mentions";
import { setNote } from "./edits/things";
import { usesIn } from "./holdings";
import { ProjectError } from "./layout";
import { isDeviceName, numberedName } from "./naming";
import { fitBackgrounds } from "./photos";
import type { Project } from "./Project";

/** A file that is ready to be stored. */
export interface Upload {
  readonly sort: AssetSort;
  readonly name: string;
  readonly extension: string;
  readonly bytes: Uint8Array;
  /** Of a picture. */
  readonly size?: Size;
}

/** "wanted" if a line is waiting for it, and "rival" if the game has another file of its name. */
export type Standing = "new" | "wanted" | "rival";

export function standingOf(project: Project, upload: Upload): Standing {
  const { sort, name } = upload;
  const shelf = new AssetShelf(project, sort);
  if (isStored(project, upload)) return "new";
  if (shelf.pathsOf(name).length > 0) return "rival";
  const uses = usesIn(project.readAll(), sort);
  const isWanted = (each: string): boolean =>
    uses.has(fold(each)) && shelf.pathsOf(each).length === 0;
  return isWanted(name) || (sort === "picture" && isWanted(withoutFrameNumber(name)))
    ? "wanted"
    : "new";
}

/** Pictures of one size whose names differ only in a number, which could be frames. */
export function isSeries(uploads: readonly Upload[]): boolean {
  const kinds = uploads.map(({ name, size }) =>
    [fold(withoutFrameNumber(name)), /\d$/.test(name), size?.width, size?.height].join(),
  );
  return uploads.length > 1 && new Set(kinds).size === 1;
}

/** It changes nothing that the game shows already. Returns the name that it gets. */
export function storeBeside(project: Project, upload: Upload): string {
  const { sort } = upload;
  if (isStored(project, upload)) return upload.name;
  const shelf = new AssetShelf(project, sort);
  const readable =
    sort === "picture" && isDeviceName(upload.name)
      ? numberedName("photo", 1, (name) => shelf.pathsOf(name).length > 0)
      : upload.name;
  const name = freeFileName(project, sort, readable);
  put(project, { ...upload, name });
  return name;
}

/** In the order given. Returns the animation's name. */
export function storeAsFrames(project: Project, frames: readonly Upload[]): string {
  const first = at(frames, 0).name;
  const base = isDeviceName(first)
    ? "animation"
    : withoutFrameNumber(first).replace(/[\d _-]+$/, "");
  const others = new Set(
    new AssetShelf(project, "picture").stems().map(withoutFrameNumber).map(fold),
  );
  const name = lettered(base, (each) => others.has(fold(each)));
  project.act(() =>
    frames.forEach((frame, index) => put(project, { ...frame, name: name + (index + 1) })),
  );
  return name;
}

/** In place of whatever has its name, all frames included. A thing that shows it grows no larger, and needs no speed. */
export function storeAs(project: Project, upload: Upload): void {
  const { sort, name, size } = upload;
  const old = filesOf(project, sort, name);
  const { game, pictures } = project.readAll();
  const shown = new Set(pictures.filter(({ path }) => old.includes(path)).map((each) => each.name));
  const isShown = (look: Pick<View, "pictures">): boolean =>
    look.pictures.some((picture) => shown.has(picture));
  const isWhole = (look: Pick<View, "pictures">): boolean =>
    look.pictures.every((picture) => shown.has(picture));
  const stilled = game.things.filter(
    (thing) =>
      isShown(thing) &&
      [thing, ...thing.views].every((look) => look.pictures.length < 2 || isWhole(look)),
  );
  project.act(() => {
    const speeds = stilled.flatMap((thing) => linesAbout(project.readAll(), thing, "speed"));
    applyEdits(project, speeds.map(removing));
    for (const path of old) project.remove(path);
    put(project, upload);
    if (size === undefined) return;
    fitBackgrounds(project, [name]);
    for (const thing of game.things) {
      if (thing.drawn !== "as it is" || ![thing, ...thing.views].some(isShown)) continue;
      const { width, height } = isWhole(thing) ? sizeWithin(thing, size) : thing;
      if (width !== size.width || height !== size.height)
        setNote(project, at(project.readAll().game.things, thing.id), "size", [width, height]);
    }
  });
}

/** What played a sound falls silent. A line that shows a picture stays, to be given another. */
export function removeHolding(project: Project, sort: AssetSort, name: string): void {
  project.act(() => {
    if (sort === "sound")
      applyEdits(project, forgetting(mentionsOf(project.readAll(), sort, name)));
    for (const path of filesOf(project, sort, name)) project.remove(path);
  });
}

/** In every format, since a second would show once the first had gone. A frame that a line names stays. */
function filesOf(project: Project, sort: AssetSort, name: string): string[] {
  const shelf = new AssetShelf(project, sort);
  const frames = new Set(sort === "picture" ? shelf.pathsOf(name) : []);
  const uses = usesIn(project.readAll(), sort);
  const isFrame = (stem: string): boolean =>
    !uses.has(fold(stem)) && shelf.filesNamed(stem).some((path) => frames.has(path));
  return [
    ...new Set([name, ...shelf.stems().filter(isFrame)].flatMap((stem) => shelf.filesNamed(stem))),
  ];
}

function isStored(project: Project, { sort, name, bytes }: Upload): boolean {
  const paths = new AssetShelf(project, sort).pathsOf(name);
  const old = paths.length === 1 ? project.files.get(at(paths, 0)) : undefined;
  return old?.length === bytes.length && old.every((byte, index) => byte === bytes[index]);
}

/** One that means nothing yet, and that does not make it a frame of an animation. */
function freeFileName(project: Project, sort: AssetSort, wanted: string): string {
  const shelf = new AssetShelf(project, sort);
  const uses = usesIn(project.readAll(), sort);
  const isPlayed = (base: string): boolean =>
    uses.has(fold(base)) && shelf.filesNamed(base).length === 0;
  return lettered(
    wanted,
    (name) => shelf.pathsOf(name).length > 0 || isPlayed(withoutFrameNumber(name)),
  );
}

/** `name`, or else "name-b", "name-c" and so on: with a number it would be taken for a frame. */
function lettered(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let copy = 1; isTaken(free); copy++)
    free = `${name}-${"z".repeat(copy / 26)}${String.fromCharCode(97 + (copy % 26))}`;
  return free;
}

function put(project: Project, { sort, name, extension, bytes }: Upload): void {
  const total = [...project.files.values()].reduce((sum, { length }) => sum + length, bytes.length);
  if (total > LIMITS.allAssetBytes)
    throw new ProjectError(
      `The game's files would come to more than ${LIMITS.allAssetBytes / MB} MB. Remove some under Files.`,
    );
  project.put(pathFor(sort, `${name}.${extension}`), bytes);
}
