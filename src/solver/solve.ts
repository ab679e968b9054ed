import { at, type Game } from "../room/game/game";
import { Rulebook } from "../rules/Rulebook";
import { Budget, DEFAULT_BUDGET, within } from "./Budget";
import { decide } from "./decide";
import { type Finding, finding } from "./findings";
import { Model } from "./model/Model";
import { findDoubts } from "./moves/doubts";
import { listMoves } from "./moves/listMoves";
import { type Move, pileOf } from "./moves/Move";
import { findNeighbours } from "./moves/neighbours";
import { stackMoves } from "./moves/stacks";
import { Replay } from "./Replay";
import type { Step } from "./Step";
import type { Verdict } from "./Verdict";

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
  readonly reach?: Verdict["reach"];
}

export const UNDECIDED: Solution = {
  winnable: null,
  decided: false,
  walkthrough: null,
  deadEnds: [],
  doubts: [],
  model: null,
};

interface Prepared extends Pick<Solution, "model" | "doubts"> {
  /** The same, with the moves that may or may not be possible, if there are any. */
  readonly wider?: { readonly model: Model; readonly doubt: Finding };
}

/** A game's model, unless something in it, or its size, is beyond one. */
export function prepare(game: Game, budget: Budget): Prepared {
  return within<Prepared>(() => {
    const book = new Rulebook(game);
    const doubts = findDoubts(book, findNeighbours(game, budget));
    if (doubts.length > 0) return { doubts, model: null };
    const { moves, stuck } = listMoves(book, budget);
    const all = [...moves, ...stackMoves(book, budget)];
    const model = new Model(
      book,
      { moves: all.filter(({ isUncertain }) => !isUncertain), stuck },
      budget,
    );
    const uncertain = all.find(({ isUncertain }) => isUncertain);
    if (uncertain === undefined) return { doubts, model };
    const pile = pileOf(uncertain).map((thing) => at(game.things, thing));
    const doubt = finding(at(pile, 0), "pileOfUnknownOrder", {
      names: pile.map(({ name }) => name),
    });
    return {
      doubts,
      model,
      wider: { model: new Model(book, { moves: all, stuck }, budget), doubt },
    };
  }, UNDECIDED);
}

export function solve(game: Game, limit: number = DEFAULT_BUDGET): Solution {
  const { model, doubts, wider } = prepare(game, new Budget(limit));
  if (model === null) return { ...UNDECIDED, doubts };
  const verdict = decide(model, model.start, "dead ends too", limit);
  if (wider !== undefined && verdict.isDecided) {
    const other = decide(wider.model, model.start, "dead ends too", limit);
    if (gistOf(other) !== gistOf(verdict)) return { ...UNDECIDED, doubts: [wider.doubt] };
  }

  const { winningPath, deadEnds, isDecided: decided } = verdict;
  if (winningPath === null)
    return { ...UNDECIDED, model, decided, winnable: decided ? false : null };
  const stepsOf = (path: readonly Move[]): Step[] =>
    new Replay(model, model.start, new Budget(Infinity)).makeAll(path).steps;
  const endOf = (steps: readonly Step[]): string =>
    JSON.stringify(
      steps.slice(-1).map(({ kind, parts, source }) => [kind, parts[0], kind === "say" && source]),
    );
  return {
    winnable: true,
    decided,
    walkthrough: stepsOf(winningPath),
    deadEnds: deadEnds
      .map(stepsOf)
      .sort((a, b) => a.length - b.length)
      // One move can be made from several spots.
      .filter(
        (steps, index, all) => index === all.findIndex((other) => endOf(other) === endOf(steps)),
      ),
    doubts,
    model,
    reach: verdict.reach,
  };
}

function gistOf({ isDecided, winningPath, deadEnds }: Verdict): string {
  return [isDecided, winningPath !== null, deadEnds.length > 0].join();
}
