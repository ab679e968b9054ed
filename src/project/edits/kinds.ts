// Changes what a thing is.
import { at, type ThingData } from "../../room/game/game";
import { hasTarget, KIND_NAMES, type KindName, kindOf } from "../../room/game/kinds";
import { Field } from "../../room/text/Field";
import type { Word } from "../../room/text/lines";
import { parseParts } from "../../room/text/pieces";
import type { Project } from "../Project";
import { SAMPLES } from "../samples";
import { applyEdits, replacing } from "./Edit";
import { linesAbout, ownLineOf, placeOf, removing } from "./lines";

/** Whether a thing of this kind can have such a line. */
export function takes(kind: KindName, word: Word): boolean {
  const has = (name: KindName): boolean =>
    kindOf(name).notes?.some((each) => each === word) ?? false;
  return has(kind) || !KIND_NAMES.some(has);
}

/**
 * What the new kind cannot have goes, and then this returns true.
 * Kinds that are only passed through, with no other edit between, take nothing with them.
 */
export function setKind(project: Project, thing: ThingData, kind: KindName): boolean {
  const file = at(project.readAll().roomPaths, thing.room);
  function inFile(): ThingData[] {
    const { game, roomPaths } = project.readAll();
    return game.things.filter(({ room }) => roomPaths[room] === file);
  }
  const index = inFile().findIndex(({ id }) => id === thing.id);
  return project.tryInstead(`kind of ${index} in ${file}`, () => {
    const original = at(inFile(), index);
    return original.kind !== kind && convert(project, original, kind);
  });
}

function convert(project: Project, thing: ThingData, kind: KindName): boolean {
  const reading = project.readAll();
  const own = ownLineOf(reading, thing);
  const { fields, roles, whole } = own.line;
  const [from, to] = [kindOf(thing.kind), kindOf(kind)];
  const response = fields[roles.indexOf("response")]?.raw;
  const written = from.setting && fields[4]?.raw;
  const old = written === sampleFor(thing.kind) ? undefined : written;
  const setting = (old && carriedOver(old, thing.kind, kind)) || sampleFor(kind);
  const isScenery = to.role === "scenery";
  const rest = isScenery ? [] : [...(setting ? [setting] : []), response || SAMPLES.message];
  const [y, comment] = fields[3]?.cutComment() ?? [whole];
  // After a message, a comment would be printed.
  const insert =
    rest.map((field) => `: ${field}`).join("") + (comment?.raw ? `\n${comment.raw}` : "");

  const lost = (from.notes ?? [])
    .filter((word) => !to.notes?.includes(word))
    .flatMap((word) => linesAbout(reading, thing, word));
  const changes = [
    replacing(fields[0], thing.hidden ? to.letter.toLowerCase() : to.letter),
    { from: y.span.to, to: whole.span.to, insert },
  ];
  applyEdits(project, [
    ...changes.map((change) => ({ ...placeOf(own), ...change })),
    ...lost.map(removing),
  ]);
  return lost.length > 0 || Boolean(old && old !== setting) || Boolean(isScenery && response);
}

function sampleFor(kind: KindName): string | undefined {
  const example = kindOf(kind).setting?.examples[0];
  return example && withoutWrongAnswers(example, kind);
}

function carriedOver(setting: string, from: KindName, to: KindName): string | undefined {
  const isList = (kind: KindName): boolean => {
    const { puzzle } = kindOf(kind);
    return puzzle !== undefined && !puzzle.partners;
  };
  if (hasTarget(from) && hasTarget(to)) return setting;
  return isList(from) && isList(to) ? withoutWrongAnswers(setting, to) : undefined;
}

/** A typed answer may be any of the pieces, so a wrong choice or a second sample would be accepted. */
function withoutWrongAnswers(pieces: string, kind: KindName): string | undefined {
  const { puzzle } = kindOf(kind);
  return puzzle?.isTyped ? parseParts(Field.of(pieces), puzzle)[0]?.piece.raw : pieces;
}
