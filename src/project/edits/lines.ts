// Finds and adds the lines that are about a thing, a room or the game.
import { at, type ThingData } from "../../room/game/game";
import type { Place } from "../../room/problems/problem";
import type { Reading, Source } from "../../room/readGame";
import { type Line, lineKindOf, type Word, WORDS } from "../../room/text/lines";
import { parseSubject } from "../../room/text/ruleFields";
import type { Project } from "../Project";
import { applyEdits, type Change, type Edit } from "./Edit";

export interface Located {
  readonly source: Source;
  readonly line: Line;
}

export type Scope = "thing" | "room" | "game";

export function scopeOf(word: Word): Scope {
  const { fields, isForRoom } = lineKindOf(word);
  return fields[0] === "thing" || fields[0] === "subject" ? "thing" : isForRoom ? "room" : "game";
}

export function wordsFor(scope: Scope): Word[] {
  return WORDS.filter((word) => scopeOf(word) === scope);
}

export function placeOf({ source, line }: Located): Place {
  return { file: source.path, line: line.number };
}

export function sourceOf({ sources }: Reading, file: string): Source {
  return sources.find(({ path }) => path === file) ?? at(sources, 0);
}

export function ownLineOf(reading: Reading, { room, line }: ThingData): Located {
  const source = sourceOf(reading, at(reading.roomPaths, room));
  return { source, line: source.lines.get(line) as Line };
}

export function linesWith(sources: readonly Source[], word: Word): Located[] {
  return sources.flatMap((source) =>
    (source.byWord.get(word) ?? []).map((line) => ({ source, line })),
  );
}

/** A line on using one thing on another is about both. */
export function linesAbout({ sources }: Reading, { id }: ThingData, word: Word): Located[] {
  return linesWith(sources, word).filter(({ source, line: { fields, roles } }) => {
    const subject = at(fields, 1);
    const names = roles[1] === "subject" ? parseSubject(subject, source.names) : [subject];
    return names.some((name) => name && source.thingNamed(name.text) === id);
  });
}

/** What a thing is called in a file: with its room, if the name alone would mean another. */
export function nameIn(reading: Reading, source: Source, thing: ThingData): string {
  const { source: home } = ownLineOf(reading, thing);
  const name = thing.name.replace(/[:：]/g, "\\$&");
  const isClear = home === source || source.thingNamed(thing.name) === thing.id;
  return isClear ? name : `${name}@${home.name}`;
}

/** Below all others about that thing, since the first that holds counts. */
export function addLineAbout(project: Project, thing: ThingData, text: string, run?: string): void {
  const reading = project.readAll();
  const own = ownLineOf(reading, thing);
  const others = wordsFor("thing").flatMap((word) => linesAbout(reading, thing, word));
  const lines = [own, ...others.filter(({ source }) => source === own.source)];
  const line = Math.max(...lines.map((each) => each.line.number));
  applyEdits(project, [{ file: own.source.path, line, after: text }], run);
}

/** Below the file's last line. Returns where it stands. */
export function addLine(project: Project, file: string, text: string, run?: string): Place {
  const line = project.textOf(file).trimEnd().split("\n").length;
  applyEdits(project, [{ file, line, after: text }], run);
  return { file, line: line + 1 };
}

/**
 * For a line that was read a while ago, as a dialog may outlast an edit. It is found if it has moved.
 * If it has changed, the offsets no longer fit, and this returns false.
 */
export function editLine(
  project: Project,
  { source, line }: Located,
  changes: readonly Change[],
  run?: string,
): boolean {
  const lines = project.readAll().sources.find(({ path }) => path === source.path)?.lines;
  const isSame = (other: Line | undefined): other is Line =>
    other?.whole.raw === line.whole.raw && other.whole.span.from === line.whole.span.from;
  const inPlace = lines?.get(line.number);
  const [now, twin] = isSame(inPlace) ? [inPlace] : [...(lines?.values() ?? [])].filter(isSame);
  if (now === undefined || twin !== undefined) return false;
  const place = placeOf({ source, line: now });
  applyEdits(
    project,
    changes.map((change) => ({ ...place, ...change })),
    run,
  );
  return true;
}

export function removing(located: Located): Edit {
  return { ...placeOf(located), isRemoved: true };
}
