import { at, type Game, type ThingData } from "../room/game/game";
import type { Point } from "../room/game/geometry";
import { Budget } from "./Budget";
import { instruct, subjectOf } from "./describe";
import type { Model } from "./Model";
import type { Step } from "./replay";
import { canBeWon, Search } from "./Search";
import { Shortener } from "./shorten";
import { prepare } from "./solve";
import type { State } from "../room/state";

export interface HintStage {
  readonly text: string;
  /** The things to point at. */
  readonly things: readonly number[];
  /** For a press that has to land on one spot among several things, which a keyboard cannot name. */
  readonly press?: { readonly thing: number; readonly point: Point };
}

export type Advice =
  | { readonly kind: "hint"; readonly stages: readonly HintStage[] }
  /** `lastWinnable` is an index into the history; null if the game never could be won. */
  | { readonly kind: "dead end"; readonly lastWinnable: number | null }
  | { readonly kind: "won" | "unknown" };

const HINT_BUDGET = 50_000_000;

export class Adviser {
  private readonly model: Model | null;

  constructor(private readonly game: Game) {
    this.model = prepare(game, new Budget(HINT_BUDGET)).model;
  }

  /** `history` is the state at the start and after each move; the last is where the player stands. */
  advise(history: readonly State[]): Advice {
    const { model } = this;
    const state = at(history, history.length - 1);
    if (state.isWon) return { kind: "won" };
    if (model === null) return { kind: "unknown" };
    const { winningPath, isDecided } = new Search(model, state, "a win", new Budget(HINT_BUDGET));
    if (winningPath !== null) {
      const steps = new Shortener(model, state, new Budget(Infinity)).walkthrough(winningPath);
      return { kind: "hint", stages: this.stagesFor(steps) };
    }
    if (!isDecided) return { kind: "unknown" };

    // A lost game stays lost, so the history can be halved.
    let [winnable, lost] = [-1, history.length - 1];
    while (lost - winnable > 1) {
      const middle = (winnable + lost) >> 1;
      const answer = canBeWon(model, at(history, middle), new Budget(HINT_BUDGET));
      if (answer === null) return { kind: "dead end", lastWinnable: Math.max(winnable, 0) };
      if (answer) winnable = middle;
      else lost = middle;
    }
    return { kind: "dead end", lastWinnable: winnable < 0 ? null : winnable };
  }

  private stagesFor(steps: readonly Step[]): HintStage[] {
    const { game } = this;
    const first = at(steps, 0);
    const isWalk = (step: Step): boolean =>
      step !== steps.at(-1) &&
      step.destination !== null &&
      step.rule.kind === "click" &&
      subjectOf(game, step).hint === null;
    const aim = steps.find((step) => !isWalk(step)) ?? first;
    const [thing, next] = [subjectOf(game, aim), subjectOf(game, first)];
    const move = instruct(game, aim, called);
    const { kind, spot } = first.rule;
    const isExact =
      kind === "click" && spot !== null && (first.actors.length !== 1 || spot.stuck.length > 0);
    const press = isExact ? { press: { thing: next.id, point: spot.point } } : {};
    const nudge =
      thing.hint ??
      (aim === first ? NUDGES[aim.rule.kind] : "There is something to do in another room.");
    if (aim !== first) {
      return [
        { text: nudge, things: [] },
        {
          text: `Think about ${called(thing)}. The way there starts at ${called(next)}.`,
          things: [next.id],
        },
        {
          text: `${instruct(game, first, called)} When you get there: ${move}`,
          things: [next.id],
          ...press,
        },
      ];
    }
    return [
      { text: nudge, things: [] },
      { text: `Look at ${called(thing)}.`, things: [thing.id] },
      {
        text: move,
        things: [thing.id, ...(aim.rule.target === null ? [] : [aim.rule.target])],
        ...press,
      },
    ];
  }
}

const NUDGES = {
  click: "Something here deserves a closer look.",
  take: "Something here is worth taking along.",
  use: "Something here is waiting to be set right.",
  drop: "Two things belong together.",
} as const;

/** A label that starts with a capital or an article needs no "the". */
function called({ label }: ThingData): string {
  return /^(\p{Lu}|(the|an?|your|some) )/u.test(label) ? label : `the ${label}`;
}
