import type { Game } from "../room/game/game";
import { Budget, DEFAULT_BUDGET, within } from "./Budget";
import { culpritOf } from "./describe";
import { findDoubts, type Finding } from "./doubts";
import { Model, type Rule } from "./Model";
import { listMoves } from "./moves";
import { findNeighbours } from "./neighbours";
import type { Step } from "./replay";
import { Search } from "./Search";
import { Shortener } from "./shorten";
import { initialState } from "../room/state";

export interface Solution {
  /** Null if it is not known. */
  readonly winnable: boolean | null;
  /** Whether both questions are settled: can it be won, and can it be lost. */
  readonly decided: boolean;
  readonly walkthrough: readonly Step[] | null;
  /** Each ends with a different move that loses the game. */
  readonly deadEnds: readonly (readonly Step[])[];
  readonly doubts: readonly Finding[];
  readonly model: Model | null;
}

export const UNDECIDED: Solution = {
  winnable: null,
  decided: false,
  walkthrough: null,
  deadEnds: [],
  doubts: [],
  model: null,
};

/** The rules of a game, unless something in it, or its size, is beyond them. */
export function prepare(game: Game, budget: Budget): Pick<Solution, "model" | "doubts"> {
  return within<Pick<Solution, "model" | "doubts">>(() => {
    const doubts = findDoubts(game, findNeighbours(game, budget));
    return { doubts, model: doubts.length > 0 ? null : new Model(game, listMoves(game, budget)) };
  }, UNDECIDED);
}

export function solve(game: Game, limit: number = DEFAULT_BUDGET): Solution {
  const budget = new Budget(limit);
  const { model, doubts } = prepare(game, budget);
  if (model === null) return { ...UNDECIDED, doubts };

  const start = initialState(game);
  const { winningPath, deadEnds, isDecided } = new Search(model, start, "dead ends too", budget);
  if (winningPath === null)
    return { ...UNDECIDED, model, decided: isDecided, winnable: isDecided ? false : null };

  const shortener = new Shortener(model, start, new Budget(Infinity));
  const tidying = new Budget(limit / 10);
  const byLength = (a: readonly (Rule | Step)[], b: readonly (Rule | Step)[]): number =>
    a.length - b.length;
  const endAlike = (a: readonly Step[], b: readonly Step[]): boolean =>
    culpritOf(game, a) === culpritOf(game, b) && a.at(-1)?.rule.kind === b.at(-1)?.rule.kind;
  return {
    winnable: true,
    decided: isDecided,
    walkthrough: (start.isWon ? [] : shortener.shortest()) ?? shortener.walkthrough(winningPath),
    deadEnds: [...deadEnds.values()]
      .sort(byLength)
      .map((path) => shortener.deadEnd(path, winningPath, tidying))
      .sort(byLength)
      // One move can be made from several spots.
      .filter((steps, index, all) => index === all.findIndex((other) => endAlike(steps, other))),
    doubts,
    model,
  };
}
