import { at, type Game, type ThingData } from "../room/game/game";
import { isCovered, overlaps, type Point } from "../room/game/geometry";
import { roleOf } from "../room/game/kinds";
import { type State, WON } from "../rules/Rule";
import { Budget } from "./Budget";
import { decide } from "./decide";
import { instruct, runsOf, subjectOf } from "./describe";
import type { Model } from "./model/Model";
import type { Move } from "./moves/Move";
import { Replay } from "./Replay";
import { prepare } from "./solve";
import type { Step } from "./Step";

/** Where the player stands. */
export interface Standing {
  readonly state: State;
  /** The top left corner of each draggable thing that has left its first place. */
  readonly places: ReadonlyMap<number, Point>;
}

export interface HintStage {
  readonly text: string;
  /** The things to point at. */
  readonly things: readonly number[];
  /** A move that a keyboard cannot name, such as a press on one spot among several things. */
  readonly step?: Step;
}

export type Advice =
  | { readonly kind: "hint"; readonly stages: readonly HintStage[] }
  /** `lastWinnable` is an index into the history; null if the game never could be won. */
  | { readonly kind: "dead end"; readonly lastWinnable: number | null }
  | { readonly kind: "won" | "unknown" };

const HINT_BUDGET = 100_000_000;
const MOST_COVERS = 50;

export class Adviser {
  private readonly model: Model | null;
  /** The latest plan. One that is not the shortest could send the player in circles, if it were made anew. */
  private plan: { readonly start: State; readonly moves: readonly Move[] } | null = null;

  constructor(private readonly game: Game) {
    this.model = prepare(game, new Budget(HINT_BUDGET)).model;
  }

  /** `history` has the start and each move; the last is where the player stands. */
  advise(history: readonly Standing[]): Advice {
    const { model } = this;
    const standing = at(history, history.length - 1);
    if (standing.state[WON] === 1) return { kind: "won" };
    if (model === null) return { kind: "unknown" };
    const state = stateOf(model, standing);
    const moves = this.restOfPlan(model, state) ?? this.planFrom(model, state);
    if (moves === "unknown") return { kind: "unknown" };
    if (moves !== "lost")
      return {
        kind: "hint",
        stages: this.stagesFor(replayFrom(model, state).makeAll(moves).steps),
      };

    // A lost game stays lost, so the history can be halved.
    let [winnable, lost] = [-1, history.length - 1];
    while (lost - winnable > 1) {
      const middle = (winnable + lost) >> 1;
      const answer = this.planFrom(model, stateOf(model, at(history, middle)));
      if (answer === "unknown") return { kind: "dead end", lastWinnable: Math.max(winnable, 0) };
      if (answer === "lost") lost = middle;
      else winnable = middle;
    }
    return { kind: "dead end", lastWinnable: winnable < 0 ? null : winnable };
  }

  private planFrom(model: Model, start: State): readonly Move[] | "lost" | "unknown" {
    const { winningPath: moves, isDecided } = decide(model, start, "a win", HINT_BUDGET);
    if (moves === null) return isDecided ? "lost" : "unknown";
    this.plan = { start, moves };
    return moves;
  }

  private restOfPlan(model: Model, state: State): readonly Move[] | null {
    if (this.plan === null) return null;
    const replay = replayFrom(model, this.plan.start);
    let rest: readonly Move[] | null = null;
    for (const [index, move] of this.plan.moves.entries()) {
      if (replay.state.every((value, variable) => value === state[variable]))
        rest = this.plan.moves.slice(index);
      replay.make(move);
    }
    return rest;
  }

  private stagesFor(steps: readonly Step[]): HintStage[] {
    const { game } = this;
    const runs = runsOf(steps);
    const first = at(steps, 0);
    const isWalk = (step: Step): boolean =>
      step !== steps.at(-1) &&
      step.destination !== null &&
      step.kind === "click" &&
      subjectOf(game, step).hint === null;
    const { step: aim, times } = runs.find(({ step }) => !isWalk(step)) ?? at(runs, 0);
    const [thing, next] = [subjectOf(game, aim), subjectOf(game, first)];
    const move = instruct(game, aim, called, times);
    const offer = first.parts.length > 1 || first.aside.length > 0 ? { step: first } : {};
    const nudge =
      thing.hint ??
      (aim === first ? NUDGES[aim.kind] : "There is something to do in another room.");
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
          ...offer,
        },
      ];
    }
    const { target } = at(aim.parts, 0);
    return [
      { text: nudge, things: [] },
      { text: `Look at ${called(thing)}.`, things: [thing.id] },
      { text: move, things: [thing.id, ...(target === null ? [] : [target])], ...offer },
    ];
  }
}

function replayFrom(model: Model, state: State): Replay {
  return new Replay(model, state, new Budget(Infinity));
}

/** A nudge that leaves a thing under whatever covered it does not move it clear. */
function stateOf({ book, sizes, cleared }: Model, { state, places }: Standing): State {
  const extended = new Uint16Array(sizes.length);
  extended.set(state);
  const mayChange = (other: ThingData): boolean =>
    book
      .rulesOf(other.id)
      .some(
        ({ changes, conditions }) =>
          changes.length > 0 && conditions.every((test) => test.accepts(state[test.variable] ?? 0)),
      );
  for (const [id, variable] of cleared) {
    const box = { ...at(book.game.things, id), ...places.get(id) };
    const covers = book.game.things.filter(
      (other) =>
        other.room === box.room &&
        roleOf(other) === "click" &&
        overlaps(other, box) &&
        mayChange(other),
    );
    extended[variable] = Number(places.has(id) && !isCovered(box, covers.slice(0, MOST_COVERS)));
  }
  return extended;
}

const NUDGES = {
  click: "Something here deserves a closer look.",
  move: "Something here deserves a closer look.",
  say: "Something here deserves a closer look.",
  back: "There is something to do in another room.",
  take: "Something here is worth taking along.",
  use: "Something here is waiting to be set right.",
  drop: "Two things belong together.",
} as const;

/** A label that starts with a capital or an article needs no "the". */
function called({ label }: ThingData): string {
  return /^(\p{Lu}|(the|an?|your|some) )/u.test(label) ? label : `the ${label}`;
}
