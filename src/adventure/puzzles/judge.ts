// Whether a puzzle's pieces lie as they should. Equal pieces can stand in for each other.
import { at } from "../../room/game/game";
import { isSamePiece, type Piece, type Puzzle } from "../../room/game/puzzle";

export function isSameRow(a: readonly Piece[], b: readonly Piece[]): boolean {
  return a.length === b.length && a.every((piece, index) => isSamePiece(piece, at(b, index)));
}

function isSameHeap(a: readonly Piece[], b: readonly Piece[]): boolean {
  const countIn = (heap: readonly Piece[], piece: Piece): number =>
    heap.filter((other) => isSamePiece(piece, other)).length;
  return a.length === b.length && a.every((piece) => countIn(a, piece) === countIn(b, piece));
}

export function piecesOf({ parts }: Puzzle): Piece[] {
  return parts.map(({ piece }) => piece);
}

export function isRightChoice({ parts }: Puzzle, choice: Piece): boolean {
  return isSamePiece(at(parts, 0).piece, choice);
}

/** For steps in order, and for the faces that a lock shows. */
export function isRightRow(puzzle: Puzzle, row: readonly Piece[]): boolean {
  return isSameRow(piecesOf(puzzle), row);
}

/** For pairs and groups. `heaps` has what lies with each part. */
export function isRightSorting({ parts }: Puzzle, heaps: readonly (readonly Piece[])[]): boolean {
  return parts.every(({ partners }, index) => isSameHeap(partners, heaps[index] ?? []));
}

/** Until enough pieces are placed, a sorting is no answer, and so no wrong one. */
export function isWholeSorting({ parts }: Puzzle, heaps: readonly (readonly Piece[])[]): boolean {
  return heaps.flat().length === parts.flatMap(({ partners }) => partners).length;
}
