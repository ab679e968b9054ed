import { at, type Game, type ThingData } from "../room/game/game";
import { isCovered, overlaps, type Point } from "../room/game/geometry";
import { roleOf } from "../room/game/kinds";
import { type State, WON } from "../rules/Rule";
import { Budget } from "./Budget";
import { decide } from "./decide";
import { type HintStage, stagesFor } from "./hintStages";
import type { Model } from "./model/Model";
import type { Move } from "./moves/Move";
import { Replay } from "./Replay";
import { prepare } from "./solve";

/** Where the player stands. */
export interface Standing {
  readonly state: State;
  /** The top left corner of each draggable thing that has left its first place. */
  readonly places: ReadonlyMap<number, Point>;
  /** The controls that have been solved. */
  readonly solved: readonly number[];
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
        stages: stagesFor(
          this.game,
          replayFrom(model, state).makeAll(moves).steps,
          standing.solved,
        ),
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
