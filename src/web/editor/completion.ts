import {
  type Completion,
  type CompletionSource,
  insertCompletionText,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { effectSpans, fieldSpans, type Span, type SpanKind } from "../../project/spans";
import { MAZES } from "../../room/game/cabinet";
import { lastSeparator } from "../../room/text/fields";
import { hasTarget, KIND_NAMES, kindNamed, kindOf, roleOf } from "../../room/game/kinds";
import { NOTE_WORDS } from "../../room/text/syntax";

export interface Name {
  readonly label: string;
  readonly detail?: string;
  readonly onPick?: () => void;
}

export type Vocabulary = (kind: "picture" | "thing" | "room" | "sound") => readonly Name[];

/** The part of a line that is being typed, which the reader cannot yet know: the line is unfinished. */
function spanAtEnd(typed: string): Span | undefined {
  const word = typed.split(/[:：]/, 1)[0]?.trim().toLowerCase() ?? "";
  if (word === typed.trim().toLowerCase()) return fieldSpans(typed, ["word"])[0];
  if (NOTE_WORDS.some((note) => note === word))
    return fieldSpans(typed, ["word", "thing", word === "picture" ? "picture" : "text"]).at(-1);
  const kind = /^\S+$/.test(word) ? kindNamed(word) : null;
  if (kind === null) return undefined;

  const settingKind = hasTarget(kind) ? "thing" : kind === "arcade" ? "setting" : "number";
  const setting: SpanKind[] = kindOf(kind).setting === undefined ? [] : [settingKind];
  const span = fieldSpans(typed, ["word", "picture", "number", "number", ...setting, "text"]).at(
    -1,
  );
  const colon = lastSeparator(typed);
  const isEffects = span?.kind === "text" && colon >= span.from && roleOf({ kind }) !== "scenery";
  return isEffects ? effectSpans(typed, colon + 1).at(-1) : span;
}

const FIXED: Partial<Record<SpanKind, readonly Name[]>> = {
  word: [
    ...KIND_NAMES.map((name) => ({ label: `${kindOf(name).letter}: `, detail: name })),
    ...["title", ...NOTE_WORDS].map((word) => ({ label: `${word}: ` })),
  ],
  special: [{ label: "win" }],
  setting: Object.keys(MAZES).flatMap((maze) => [
    { label: `${maze} 1000` },
    { label: `${maze} clear` },
  ]),
};

export function completeNames(
  vocabulary: Vocabulary,
  backgroundLine: () => number,
): CompletionSource {
  return ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const typed = line.text.slice(0, pos - line.from);
    const span = spanAtEnd(typed);
    if (span === undefined || /^\s*#/.test(typed)) return null;
    const kind = span.kind === "word" && line.number === backgroundLine() ? "picture" : span.kind;
    const start = typed.slice(span.from);
    const hasSign = /[-+>~!]$/.test(typed);
    if (!explicit && (kind === "word" || (start === "" && !hasSign))) return null;

    const names =
      kind === "picture" || kind === "thing" || kind === "room" || kind === "sound"
        ? vocabulary(kind)
        : (FIXED[kind] ?? []);
    const tail = /^[\p{L}\p{N}_@]*/u.exec(line.text.slice(typed.length))?.[0] ?? "";
    return { from: line.from + span.from, to: pos + tail.length, options: names.map(toOption) };
  };
}

function toOption({ onPick, ...name }: Name): Completion {
  if (onPick === undefined) return { ...name, boost: 1 };
  return {
    ...name,
    apply(view, completion, from, to) {
      view.dispatch({
        ...insertCompletionText(view.state, name.label, from, to),
        annotations: pickedCompletion.of(completion),
      });
      onPick();
    },
  };
}
