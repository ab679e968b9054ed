// Where each part of a line stands in its text. What the line is, the reader decides.
import { separatorsIn } from "../room/text/fields";
import { hasTarget, kindOf } from "../room/game/kinds";
import { parseRoom } from "../room/text/parseRoom";
import { Problems } from "../room/problems/problem";
import { effectsStart, type KnownNames, SIGNS } from "../room/text/response";
import type { NoteLine, RoomSyntax, ThingLine } from "../room/text/syntax";

export type SpanKind =
  | "comment"
  | "word"
  | "name"
  | "picture"
  | "number"
  | "setting"
  | "text"
  /** References. */
  | "thing"
  | "room"
  | "sound"
  | "special";

/** Without the spaces round it, or an effect's sign. */
export interface Span {
  readonly kind: SpanKind;
  readonly from: number;
  readonly to: number;
}

const EFFECT_KINDS = {
  show: "thing",
  hide: "thing",
  give: "thing",
  go: "room",
  sound: "sound",
  special: "special",
} as const;

export class RoomOutline {
  readonly syntax: RoomSyntax;
  private readonly things: ReadonlyMap<number, ThingLine>;
  private readonly notes: ReadonlyMap<number, NoteLine>;

  constructor(
    text: string,
    private readonly isName: (name: string) => boolean,
  ) {
    this.syntax = parseRoom(text, "", new Problems());
    this.things = new Map(this.syntax.things.map((thing) => [thing.line, thing]));
    this.notes = new Map(this.syntax.notes.map((note) => [note.line, note]));
  }

  /** `number` counts from 1. */
  spansOf(line: string, number: number): Span[] {
    const thing = this.things.get(number);
    if (thing !== undefined) return this.thingSpans(line, thing);
    if (/^\s*#/.test(line)) return [trimmed("comment", line, 0, line.length)];
    if (number === this.syntax.background?.line) return [trimmed("picture", line, 0, line.length)];
    const note = this.notes.get(number);
    if (note !== undefined)
      return fieldSpans(line, ["word", "thing", note.word === "picture" ? "picture" : "text"]);
    return /^\s*title\s*:/i.test(line) ? fieldSpans(line, ["word", "text"]) : [];
  }

  private thingSpans(line: string, { kind }: ThingLine): Span[] {
    const setting: SpanKind[] =
      kindOf(kind).setting === undefined ? [] : [hasTarget(kind) ? "thing" : "setting"];
    const spans = fieldSpans(line, ["word", "name", "number", "number", ...setting, "text"]);
    const rest = spans.at(-1);
    if (rest?.kind !== "text") return spans;
    const names: KnownNames = { has: this.isName, hasNearMiss: () => false };
    const start = effectsStart(line.slice(rest.from), names);
    if (start === null) return spans;
    const effects = rest.from + start;
    return [
      ...spans.slice(0, -1),
      trimmed("text", line, rest.from, effects - 1),
      ...effectSpans(line, effects),
    ];
  }
}

/** The last kind takes the rest of the line. A line may have fewer fields than kinds. */
export function fieldSpans(line: string, kinds: readonly SpanKind[]): Span[] {
  const colons = separatorsIn(line).slice(0, kinds.length - 1);
  return kinds
    .slice(0, colons.length + 1)
    .map((kind, index) =>
      trimmed(kind, line, (colons[index - 1] ?? -1) + 1, colons[index] ?? line.length),
    );
}

export function effectSpans(line: string, start: number): Span[] {
  const comment = line.slice(start).search(/(^|\s)#/);
  const end = comment < 0 ? line.length : start + comment;
  const items = [
    ...`,${line.slice(start, end)}`.matchAll(/[,，、]\s*([-=]*>|→|[-+~!])?([^,，、:]*)/g),
  ];
  const spans = items.map(({ 0: all, 1: sign = "", 2: name = "", index }) => {
    const to = start - 1 + index + all.length;
    return trimmed(
      EFFECT_KINDS[SIGNS[sign.replace(/.+>|→/, ">")] ?? "show"],
      line,
      to - name.length,
      to,
    );
  });
  return comment < 0 ? spans : [...spans, trimmed("comment", line, end, line.length)];
}

function trimmed(kind: SpanKind, line: string, start: number, end: number): Span {
  const field = line.slice(start, end);
  const from = start + field.length - field.trimStart().length;
  return { kind, from, to: from + field.trim().length };
}
