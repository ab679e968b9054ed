// The two lines that a room starts with.
import { Field } from "../../room/text/Field";
import { parseLine } from "../../room/text/lines";
import { looksLikeThing } from "../../room/text/thingLine";
import type { Project } from "../Project";
import { SAMPLES } from "../samples";
import { applyEdits, replacing } from "./Edit";
import { escaped } from "./fields";
import { sourceOf } from "./lines";

/** A built-in picture, for a room that has none of its own yet. */
export const PLAIN_BACKGROUND = "plainRoom";

/** Writes whichever is missing. */
export function completeHeader(
  project: Project,
  file: string,
  picture: string = PLAIN_BACKGROUND,
): void {
  const { background, introduction, things } = sourceOf(project.readAll(), file);
  if (background === null) {
    const line = (things[0]?.line ?? 1) - 1;
    applyEdits(project, [{ file, line, after: `${picture}\n${SAMPLES.firstRoom}` }]);
  } else if (introduction === "") setIntroduction(project, file, SAMPLES.firstRoom);
}

export function setBackground(project: Project, file: string, picture: string): void {
  project.act(() => {
    if (sourceOf(project.readAll(), file).background === null)
      completeHeader(project, file, picture);
    const { background } = sourceOf(project.readAll(), file);
    if (background === null) return;
    applyEdits(project, [
      { file, line: background.number, ...replacing(background.whole, picture) },
    ]);
  });
}

export function setIntroduction(project: Project, file: string, text: string, run?: string): void {
  const { background, lines } = sourceOf(project.readAll(), file);
  const plain = text
    .replace(/\s+/g, " ")
    .replace(/^[ #]+/, "")
    .trim();
  // The assignment's loader would print a backslash, so a colon gets one only if it must.
  const isMisread =
    Field.of(plain).text !== plain ||
    looksLikeThing(Field.of(plain)) ||
    parseLine(0, Field.of(plain)).word !== undefined;
  const insert = isMisread ? escaped(plain) : plain;
  const known = [...lines.values()].find(({ roles }) => roles[0] === "text");
  const edit = known
    ? { file, line: known.number, ...replacing(known.whole, insert) }
    : { file, line: background?.number ?? 0, after: insert };
  applyEdits(project, [edit], run);
}
