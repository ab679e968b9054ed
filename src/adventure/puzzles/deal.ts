// How a puzzle's pieces lie at the start: never solved, and in an order that tells nothing.
import { at } from "../../room/game/game";
import { isSamePiece, type Piece, type Puzzle } from "../../room/game/puzzle";
import { isSameRow, piecesOf } from "./judge";

/** Like Math.random. */
export type Chance = () => number;

function shuffled(pieces: readonly Piece[], chance: Chance): Piece[] {
  const left = [...pieces];
  return pieces.flatMap(() => left.splice(Math.floor(chance() * left.length), 1));
}

function distinct(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(
    (piece, index) => pieces.findIndex((other) => isSamePiece(piece, other)) === index,
  );
}

/** `draw` must be able to give another row. */
function otherThan(solution: readonly Piece[], draw: () => Piece[]): Piece[] {
  for (;;) {
    const row = draw();
    if (!isSameRow(row.slice(0, solution.length), solution)) return row;
  }
}

/** The right one may come first: that it never did would be a clue. */
export function dealChoices(puzzle: Puzzle, chance: Chance): Piece[] {
  return shuffled(piecesOf(puzzle), chance);
}

export function dealSteps(puzzle: Puzzle, chance: Chance): Piece[] {
  const steps = piecesOf(puzzle);
  for (;;) {
    const row = otherThan(steps, () => shuffled(steps, chance));
    // Any order of three is one move from any other.
    if (distinct(steps).length <= 3 || !isOneMoveFrom(steps, row)) return row;
  }
}

/** Whether one swap or one drag would put the row right. */
function isOneMoveFrom(solution: readonly Piece[], row: readonly Piece[]): boolean {
  const wrong = [...row.keys()].filter(
    (index) => !isSamePiece(at(row, index), at(solution, index)),
  );
  const [first, last] = [Math.min(...wrong), Math.max(...wrong)];
  const isShifted = (a: readonly Piece[], b: readonly Piece[]): boolean =>
    isSameRow(a.slice(first, last), b.slice(first + 1, last + 1));
  return wrong.length <= 2 || isShifted(row, solution) || isShifted(solution, row);
}

/** The loose pieces of pairs or groups. */
export function dealPartners({ parts, extras }: Puzzle, chance: Chance): Piece[] {
  const partners = parts.flatMap((part) => part.partners);
  const pieces = [...partners, ...extras];
  const draw = (): Piece[] => shuffled(pieces, chance);
  // Two pieces that were never in order would always be crossed.
  return distinct(pieces).length > 2 ? otherThan(partners, draw) : draw();
}

/** What every dial of a lock has on it. Numbers and letters are in their usual order. */
export function dealFaces(puzzle: Puzzle, chance: Chance): Piece[] {
  const faces = distinct([...piecesOf(puzzle), ...puzzle.extras]);
  const hasOrder = faces.every(({ text, picture }) => picture === null && /^(\d+|.)$/u.test(text));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return hasOrder ? faces.sort((a, b) => compare(a.text, b.text)) : shuffled(faces, chance);
}

/** The face that each dial shows. */
export function dealDials(puzzle: Puzzle, faces: readonly Piece[], chance: Chance): Piece[] {
  const anyFace = (): Piece => at(faces, Math.floor(chance() * faces.length));
  return otherThan(piecesOf(puzzle), () => puzzle.parts.map(anyFace));
}
