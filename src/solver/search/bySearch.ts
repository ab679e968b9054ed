// The search's paths make every harmless move. These are cut down to what a person would want to follow.
import { append } from "../../room/game/append";
import { ROOM, type State } from "../../rules/Rule";
import { Budget, within } from "../Budget";
import type { Model } from "../model/Model";
import { after, BARRED, type Operator, type Touch } from "../model/Operator";
import { type Move, WAITING } from "../moves/Move";
import { Replay } from "../Replay";
import type { Aim, Verdict } from "../Verdict";
import { canBeWon, Search } from "./Search";

type Plan = readonly Operator[];

const TIDYING_BUDGET = 8_000_000;
const MOST_MOVES_TO_REORDER = 200;
const movesOf = (plan: Plan): Move[] => plan.map(({ move }) => move);

export function bySearch(
  model: Model,
  start: State,
  aim: Aim,
  verdict: Verdict,
  budget: Budget,
): void {
  const { winningPath, deadEnds, isDecided } = new Search(model, start, aim, budget);
  verdict.isDecided = isDecided;
  if (winningPath === null || (verdict.winningPath !== null && !isDecided)) return;

  let tidying = new Budget(TIDYING_BUDGET);
  const replayOf = (state: State): Replay => new Replay(model, state, tidying);
  function wins(plan: Plan): Plan | null {
    const replay = replayOf(start);
    const made = plan.filter(({ move }) => move === WAITING || replay.make(move));
    return replay.isWon ? made : null;
  }
  const walkthrough = (verdict.winningPath ??= nearestFirst(
    model,
    start,
    movesOf(withoutNeedless(winningPath, start, wins)),
  ));

  /** Whether the last move, and no earlier one, makes the game impossible to win. */
  function strands(plan: Plan): Plan | null {
    const replay = replayOf(start);
    const made = plan.slice(0, -1).filter(({ move }) => replay.make(move));
    const fatal = plan.at(-1);
    if (fatal === undefined || !replay.walkTo(fatal.move.room)) return null;
    const before = replay.state;
    if (
      !replay.make(fatal.move) ||
      replay.isWon ||
      canBeWon(model, replay.state, tidying) !== false
    )
      return null;
    // The known way to win usually still works, and is quicker to try than a search.
    const wasWinnable =
      replayOf(before).makeAll(walkthrough).isWon || canBeWon(model, before, tidying) === true;
    return wasWinnable ? [...made, fatal] : null;
  }
  tidying = new Budget(TIDYING_BUDGET);
  verdict.deadEnds = [...deadEnds.values()]
    .sort((a, b) => a.length - b.length)
    .map((path) => movesOf(withoutNeedless(path, start, strands)));
}

/** The same moves, doing all that can be done in a room before leaving it, if that is no longer a way. */
function nearestFirst(model: Model, start: State, moves: readonly Move[]): readonly Move[] {
  if (model.walks.length === 0 || moves.length > MOST_MOVES_TO_REORDER) return moves;
  const replayOf = (state: State): Replay => new Replay(model, state, new Budget(Infinity));
  const replay = replayOf(start);
  const length = replayOf(start).makeAll(moves).steps.length;
  const [left, made] = [[...moves], [] as Move[]];
  while (left.length > 0) {
    const isHere = ({ room }: Move): boolean => room === replay.state[ROOM];
    const here = left.findIndex((move) => isHere(move) && replayOf(replay.state).make(move));
    for (const next of left.splice(Math.max(here, 0), 1)) if (replay.make(next)) made.push(next);
  }
  return replay.isWon && replay.steps.length <= length ? made : moves;
}

/** Leaves out runs of moves, ever shorter, as long as `attempt` accepts what remains and its budget lasts. */
function withoutNeedless(path: Plan, start: State, attempt: (plan: Plan) => Plan | null): Plan {
  let plan = path;
  let doubtful = doubtfulIn(plan, start);
  within(() => {
    for (let size = doubtful.length; size > 0;) {
      const before = plan.length;
      for (let first = 0; first < doubtful.length;) {
        const left = new Set(doubtful.slice(first, first + size));
        const shorter = attempt(plan.filter((_, index) => !left.has(index)));
        if (shorter === null) first += size;
        else [plan, doubtful] = [shorter, doubtfulIn(shorter, start)];
      }
      if (size > 1 || plan.length === before) size = Math.min(size >> 1, doubtful.length);
    }
  }, undefined);
  return plan;
}

/** The positions of all but the last move and those that plainly supply something it depends on. */
function doubtfulIn(plan: Plan, start: State): number[] {
  const changes = new Map<number, { readonly index: number; readonly touch: Touch }[]>();
  for (const [index, { touches }] of plan.entries())
    for (const touch of touches)
      if (touch.isChange) append(changes, touch.variable, { index, touch });

  const certain = new Set([plan.length - 1]);
  for (const index of certain) {
    for (const need of plan[index]?.touches ?? []) {
      const first = start[need.variable] ?? 0;
      if (after(need, first) !== BARRED) continue;
      // A thing is shown or taken, or a counter rises. If one step fewer falls short, all are needed.
      const steps = (changes.get(need.variable) ?? []).filter((change) => change.index < index);
      const rises = steps.every(({ touch }) =>
        touch.table.every((to, from) => to === BARRED || to >= from),
      );
      const reached = steps.slice(1).reduce((value, { touch }) => after(touch, value), first);
      if (steps.length === 1 || (rises && after(need, reached) === BARRED))
        for (const step of steps) certain.add(step.index);
    }
  }
  return [...plan.keys()].filter((index) => !certain.has(index));
}
