// What a question's panel is made of.

export interface Piece {
  /** For a picture, its label. */
  readonly text: string;
  readonly picture: string | null;
}

export interface Puzzle {
  /** In the author's order: the answers, choices, pairs, groups, steps or dials. */
  readonly parts: readonly { readonly piece: Piece; readonly partners: readonly Piece[] }[];
  /** Pieces that are no part of the answer. For a lock, all the other faces of its dials. */
  readonly extras: readonly Piece[];
}

/** How a kind writes its puzzle. */
export interface PuzzleShape {
  /** What one part is called. */
  readonly part: string;
  readonly fewest: number;
  readonly most: number;
  /** What follows the "=" of each part, if it has one. */
  readonly partners?: "one" | "several";
  /** Only the first part is told in a walkthrough. */
  readonly isFirstEnough?: true;
  /** It is typed, so brackets in it mean no picture. */
  readonly isTyped?: true;
  /** Its parts are dials, which need no divider between digits or letters. */
  readonly hasDials?: true;
}

export const MOST_PIECES = 40;

export function isSamePiece(a: Piece, b: Piece): boolean {
  return a.picture === b.picture && a.text === b.text;
}

/** The solution, as a walkthrough or a last hint gives it. */
export function solutionOf({ parts }: Puzzle, { isFirstEnough }: PuzzleShape): string {
  return parts
    .slice(0, isFirstEnough ? 1 : undefined)
    .map(({ piece, partners }) =>
      [piece.text, partners.map(({ text }) => text).join(", ")].filter(Boolean).join(" = "),
    )
    .join(" | ");
}
