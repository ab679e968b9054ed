import type { Move } from "./moves/Move";

export type Aim = "a win" | "dead ends too";
export const MOST_DEAD_ENDS = 20;

/** What a search has found so far. It stands even if the search's budget runs out. */
export class Verdict {
  winningPath: readonly Move[] | null = null;
  /** Each ends with a different move that loses the game. */
  deadEnds: (readonly Move[])[] = [];
  /** Whether the questions that were asked are settled. */
  isDecided: boolean = false;
}
