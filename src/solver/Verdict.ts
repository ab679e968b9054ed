import type { State } from "../rules/Rule";
import type { Budget } from "./Budget";
import type { Reach } from "./diagram/Reach";
import type { Model } from "./model/Model";
import type { Move } from "./moves/Move";

export type Aim = "a win" | "dead ends too";
export const MOST_DEAD_ENDS = 20;

/** What a search has found so far. It stands even if the search's budget runs out. */
export class Verdict {
  winningPath: readonly Move[] | null = null;
  /** Each ends with a different move that loses the game. */
  deadEnds: (readonly Move[])[] = [];
  /** It is proved that every state can be won, so only a path is wanted. */
  isSafe: boolean = false;
  /** All the states before a win, if a method has found them. */
  reach: Reach | null = null;
  /** Whether the questions that were asked are settled. */
  isDecided: boolean = false;
}

export type Method = (
  model: Model,
  start: State,
  aim: Aim,
  verdict: Verdict,
  budget: Budget,
) => void;
