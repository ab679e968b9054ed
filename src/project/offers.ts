// What may be written where the cursor is.
import { KIND_NAMES, kindOf } from "../room/game/kinds";
import { Field } from "../room/text/Field";
import { parseLine, plainLine, type Role, WORDS } from "../room/text/lines";
import { EFFECT_FORMS, type KnownNames } from "../room/text/response";
import { spansOf } from "../room/text/spans";

export interface Name {
  readonly label: string;
  readonly detail?: string;
  readonly onPick?: () => void;
}

export interface Vocabulary {
  readonly known: KnownNames;
  namesFor(role: Role): readonly Name[];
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
  const names = [...(role === "word" ? STARTS : vocabulary.namesFor(role))];
  const examples = role === "setting" && line.kind ? kindOf(line.kind).setting?.examples : [];
  const openings = EFFECT_FORMS.all
    .filter(({ sign }) => sign === phrase?.sign && field.raw === phrase.body.raw)
    .flatMap(({ literals: [opening] }) => opening || []);
  for (const label of [...(examples ?? []), ...openings]) names.push({ label });
  return { from: field.span.from, role, names };
}
