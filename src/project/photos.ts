// What suits a game that is made of photos.
import { at } from "../room/game/game";
import type { Size } from "../room/game/geometry";
import { LIMITS } from "../room/files/limits";
import { keyOf } from "../room/names";
import { isSaying } from "../room/problems/problem";
import { LINES } from "../room/text/lines";
import { AssetShelf } from "./AssetShelf";
import { applyEdits } from "./edits/Edit";
import { changeField } from "./edits/fields";
import { PLAIN_BACKGROUND } from "./edits/header";
import { addLine, linesWith, placeOf, sourceOf } from "./edits/lines";
import { isRoomNameTaken } from "./edits/rooms";
import { freeName, isDeviceName, numberedName } from "./naming";
import type { Project } from "./Project";

/** Enough for an export's finest close-up, and for a background in any of the usual shapes. */
const KEPT = { long: 2048, short: 1200 };

/** The size at which a picture is stored. */
export function keptSize({ width, height }: Size): Size {
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  const wanted = Math.max(KEPT.long / long, KEPT.short / short);
  const scale = Math.min(1, wanted, LIMITS.pictureSide / long);
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  return { width: scaled(width), height: scaled(height) };
}

/** The usual shape that crops them least. */
export function shapeFor(sizes: readonly Size[]): string {
  function lossIn(shape: string): number {
    const [across = 1, down = 1] = shape.split(":").map(Number);
    const losses = sizes.map(({ width, height }) => Math.log((width * down) / (height * across)));
    return losses.reduce((sum, loss) => sum + Math.abs(loss), 0);
  }
  const shapes = Object.keys(LINES.shape.choices.setting);
  return at(
    shapes.sort((a, b) => lossIn(a) - lossIn(b)),
    0,
  );
}

export function setShape(project: Project, shape: string): void {
  const [known] = linesWith(project.readAll().sources, "shape");
  if (known === undefined) addLine(project, project.start, `shape: ${shape}`);
  else applyEdits(project, [{ ...placeOf(known), ...changeField(known.line, 1, shape) }]);
}

/** With no shape, a game would show these backgrounds cut off or with bare edges. Its rooms keep their size. */
export function fitBackgrounds(project: Project, pictures: readonly string[]): void {
  const shelf = new AssetShelf(project, "picture");
  const paths = new Set<unknown>(pictures.flatMap((name) => shelf.pathsOf(name)));
  const isMisfit = project
    .readAll()
    .problems.some(
      ({ args: { path, cause } = {} }) =>
        paths.has(path) && isSaying(cause) && cause.code === "misfit",
    );
  if (isMisfit) setShape(project, "4:3");
}

/** It has no things and no picture of its own, so a photo can take its place. */
export function isBare(project: Project, room: string): boolean {
  const { background, things } = sourceOf(project.readAll(), room);
  const picture = background?.whole.raw ?? PLAIN_BACKGROUND;
  return things.length === 0 && keyOf(picture) === keyOf(PLAIN_BACKGROUND);
}

/** For the room of a photo. `own` is the room that is to have the name, if it is there already. */
export function roomNameFor(project: Project, photo: string, own?: string): string {
  const isTaken = (name: string): boolean => isRoomNameTaken(project, name, own);
  return isDeviceName(photo)
    ? numberedName("room", project.rooms().length + (own ? 0 : 1), isTaken)
    : freeName(photo.replace(/_+/g, " ").trim(), isTaken);
}
