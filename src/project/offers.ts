// What may be written where the cursor is.
import { KIND_NAMES, kindOf } from "../room/game/kinds";
import { Field } from "../room/text/Field";
import { parseLine, plainLine, type Role, WORDS } from "../room/text/lines";
import { EFFECT_FORMS, type KnownNames } from "../room/text/response";
import { CONDITION_FORMS } from "../room/text/ruleFields";
import { type Span, spansOf } from "../room/text/spans";

export interface Name {
  readonly label: string;
  readonly detail?: string;
  readonly onPick?: () => void;
}

export interface Vocabulary {
  readonly known: KnownNames;
  /** Values are those of `variable`. */
  namesFor(role: Role, variable?: string): readonly Name[];
}

export interface Offer {
  /** Where the part that is being typed starts. */
  readonly from: number;
  readonly role: Role;
  readonly names: readonly Name[];
}

const STARTS: readonly Name[] = [
  ...KIND_NAMES.map((name) => ({ label: `${kindOf(name).letter}: `, detail: name })),
  ...WORDS.map((word) => ({ label: `${word}: ` })),
];

/** `typed` is a line as far as the cursor. */
export function offerAfter(
  typed: string,
  isBackground: boolean,
  vocabulary: Vocabulary,
): Offer | null {
  // With one more letter, the part at the cursor is never empty, and is the line's last.
  const whole = Field.of(`${typed}_`);
  const parsed = parseLine(0, whole);
  const isStart = parsed.roles.length === 0 && parsed.fields.length === 1;
  const line = isStart ? plainLine(0, whole, isBackground ? "picture" : "word") : parsed;
  const span = spansOf(line, vocabulary.known, true).at(-1);
  if (span === undefined) return null;

  const { role, field, phrase } = span;
  const examples = role === "setting" && line.kind ? kindOf(line.kind).setting?.examples : [];
  const names = [
    ...(role === "word" ? STARTS : phrase ? [] : vocabulary.namesFor(role)),
    ...(examples ?? []).map((label) => ({ label })),
    ...continuations(span, vocabulary),
  ];
  return { from: field.span.from, role, names };
}

/** What each form of effect or condition has next, of those that start as the span's phrase does. */
function continuations({ field, phrase, within }: Span, vocabulary: Vocabulary): Name[] {
  if (phrase === undefined) return [];
  const typed = phrase.forms[0]?.literals ?? [""];
  const position = Math.max(phrase.operands.indexOf(field), 0);
  const sofar = typed.slice(0, position + 1).join("{}");
  const [words, roles] = [new Set<string>(), new Set<Role>()];
  for (const { sign, literals, operands } of (within === "conditions"
    ? CONDITION_FORMS
    : EFFECT_FORMS
  ).all) {
    const start = literals.slice(0, position + 1).join("{}");
    if (sign !== phrase.sign || !start.startsWith(sofar)) continue;
    const [word, operand] = [start.slice(sofar.length), operands[position]];
    if (word !== "") words.add(word);
    else if (operand !== undefined) roles.add(operand);
  }
  return [
    ...[...roles].flatMap((role) => vocabulary.namesFor(role, phrase.operands[0]?.text)),
    ...[...words].filter((word) => /\p{L}/u.test(word)).map((label) => ({ label })),
  ];
}
