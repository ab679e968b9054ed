// The pieces of each question, and the ask:, wrong: and extra: lines.
import type { ThingData } from "../game/game";
import { KIND_NAMES, kindOf } from "../game/kinds";
import { isSamePiece, MOST_PIECES, type Piece, type Puzzle, solutionOf } from "../game/puzzle";
import { inWords, stemOf } from "../names";
import { say, type Saying } from "../problems/problem";
import type { Field } from "../text/Field";
import { parseList, parseParts, pictureIn, textOf } from "../text/pieces";
import { findPieceSlip } from "../text/pieceSlips";
import { printedComment } from "../text/slips";
import { type Note, noteByThing } from "./notes";
import { type Linking, type Site, siteOf } from "./Site";
import type { Entry } from "./ThingIndex";

const PIECE_FRAME = { width: 200, height: 200 };
const ALPHABETS = [
  [/^\d$/, "0123456789"],
  [/^\p{Script=Latin}$/u, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
  [/^[\d\p{Script=Latin}]$/u, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
] as const;

export function linkPuzzles(linking: Linking, things: readonly ThingData[]): ThingData[] {
  const asks = notesFor(linking, "ask");
  const wrongs = notesFor(linking, "wrong");
  const extras = notesFor(linking, "extra");
  return linking.index.entries.map((entry, id) => {
    const [thing, shape] = [things[id] as ThingData, kindOf(entry.kind).puzzle];
    if (kindOf(entry.kind).notes === undefined) return thing;
    const puzzle = linkPuzzle(entry, siteOf(linking, entry.room, entry.line), extras.get(id));
    return {
      ...thing,
      ...(puzzle && shape ? { puzzle, setting: solutionOf(puzzle, shape) } : {}),
      question: asks.get(id)?.fields[1].text ?? null,
      wrong: wrongs.get(id)?.fields[1].text ?? null,
    };
  });
}

function notesFor<W extends "ask" | "wrong" | "extra">(
  linking: Linking,
  word: W,
): Map<number, Note<W>> {
  const notes = noteByThing(linking, word);
  const takers = KIND_NAMES.filter((name) => kindOf(name).notes?.includes(word));
  const letters = takers.map((name) => kindOf(name).letter).join(", ");
  for (const { site, thing, fields } of notes.values()) {
    const comment = printedComment(fields[1]?.text ?? "");
    if (!takers.includes(thing.kind))
      site.report(say("wrongKind", { word, name: thing.name, letters }));
    else if (comment) site.report(comment);
  }
  return notes;
}

function linkPuzzle(entry: Entry, site: Site, extra: Note<"extra"> | undefined): Puzzle | null {
  const { puzzle: shape, setting } = kindOf(entry.kind);
  if (shape === undefined || entry.pieces === undefined) return null;
  const refuse = (cause: Saying): null => {
    site.report(say("badPuzzle", { cause, example: setting?.examples[0] ?? "" }));
    return null;
  };
  const written = parseParts(entry.pieces, shape);
  const added = extra ? parseList(extra.fields[1]) : [];
  const { part, fewest, most } = shape;
  const colon = entry.response?.raw.includes("|") ? say("pieceColon") : null;
  if (written.length < fewest || written.length > most)
    return refuse(say("partCount", { part, fewest, most, count: written.length, colon }));
  for (const { whole, piece, partners } of shape.partners ? written : []) {
    if (partners === null) return refuse(say("severalEquals", { text: whole.text }));
    if (partners.length === 0 || piece.raw === "")
      return refuse(say("noEquals", { text: whole.text }));
  }
  const members = written.flatMap(({ piece, partners }) => [piece, ...(partners ?? [])]);
  if (members.length + added.length > MOST_PIECES)
    return refuse(say("manyPieces", { most: MOST_PIECES }));

  const slip = findPieceSlip(written, shape, (name) => site.assets.hasPicture(name));
  if (slip) site.report(slip);

  const pieceOf = (field: Field, from: Site = site): Piece => {
    const name = shape.isTyped ? undefined : pictureIn(field)?.text;
    if (name === undefined) {
      const text = textOf(field);
      const isLetter = shape.hasDials && text.toUpperCase().length === 1;
      return { text: isLetter ? text.toUpperCase() : text, picture: null };
    }
    const { name: picture, label } = from.assets.within(name, from, PIECE_FRAME);
    return { text: label ?? inWords(stemOf(name)), picture };
  };
  const parts = written.map(({ piece, partners }) => ({
    piece: pieceOf(piece),
    partners: (partners ?? []).map((field) => pieceOf(field)),
  }));
  const pieces = parts.map(({ piece }) => piece);
  const extras = added.map((field) => pieceOf(field, extra?.site));

  const twice = pieces.find((piece, index) => isAmong(piece, pieces.slice(0, index)));
  if (twice && (shape.partners || (shape.isFirstEnough && !shape.isTyped)))
    return refuse(say("secondPiece", { text: twice.text }));
  const faces = shape.hasDials ? otherFaces(pieces, extras) : extras;
  const isUniform = pieces.every((piece) => isAmong(piece, pieces.slice(0, 1)));
  if (isUniform && !shape.isTyped && faces.length === 0) return refuse(say("samePieces"));
  return { parts, extras: faces };
}

/** A dial of digits has them all, and one of Latin letters has A to Z, unless the author lists others. */
function otherFaces(pieces: readonly Piece[], extras: readonly Piece[]): Piece[] {
  const fits = (pattern: RegExp): boolean =>
    pieces.every(({ text, picture }) => picture === null && pattern.test(text));
  const alphabet = ALPHABETS.find(([pattern]) => fits(pattern))?.[1] ?? "";
  const faces = extras.length > 0 ? extras : [...alphabet].map((text) => ({ text, picture: null }));
  return faces.filter((face, index) => !isAmong(face, [...pieces, ...faces.slice(0, index)]));
}

function isAmong(piece: Piece, others: readonly Piece[]): boolean {
  return others.some((other) => isSamePiece(piece, other));
}
