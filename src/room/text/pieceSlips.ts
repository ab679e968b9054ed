// Pieces that can be read, but probably do not say what their author meant. A backslash says that they do.
import type { PuzzleShape } from "../game/puzzle";
import { isGameFile } from "../names";
import { say, type Saying } from "../problems/problem";
import { type PartFields, pictureIn } from "./pieces";

const DIVIDER = /(?<=[^\s\d\\])(?:[,;] | \/ )/;
const NUMBERING = /^(?:\d{1,2}|[a-z])[.)] /i;

export function findPieceSlip(
  parts: readonly PartFields[],
  shape: PuzzleShape,
  hasPicture: (name: string) => boolean,
): Saying | null {
  const texts = parts.map(({ piece }) => piece.raw);
  const [first = ""] = texts;
  if (shape.isTyped && /\p{L}.* .*[?？]$/u.test(first))
    return say("questionAsAnswer", { text: first });
  const joined = shape.isTyped && texts.length === 1 && DIVIDER.test(first);
  if (joined) return say("joinedAnswers", { text: first });
  const quoted = texts.find((text) => shape.isTyped && /^["“«].*["”»]$/.test(text));
  if (quoted) return say("quotedAnswer", { text: quoted.slice(1, -1) });
  if (shape.isTyped) return null;

  const starred = texts.find((text) => shape.isFirstEnough && /^\*.|.\*$/.test(text));
  if (starred) return say("starredChoice", { text: starred });
  if (texts.every((text) => NUMBERING.test(text))) return say("numberedPieces");
  const listed = texts.find((text) => shape.partners === "several" && DIVIDER.test(text));
  if (listed) return say("reversedGroup", { text: listed });
  for (const field of parts.flatMap(({ piece, partners }) => [piece, ...(partners ?? [])])) {
    const name = isGameFile(field.raw) ? field.raw : /(?<!\\)\[([^\][]+)/.exec(field.raw)?.[1];
    if (name && pictureIn(field) === null && hasPicture(name))
      return say("printedPicture", { text: field.text, piece: `[${name}]` });
  }
  return null;
}
