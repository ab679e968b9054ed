// What can still happen from a state, and what of that can still matter. Both are over-estimates,
// so ignoring the rest loses nothing; and states that differ only in the rest become one.
import { changesThings } from "../room/game/game";
import type { Budget } from "./Budget";
import { isWinning, type Model, type Rule } from "./Model";
import { ACTIVE, CARRIED, fact, holds, MOVED, raise, SPENT, type State } from "../room/state";

export interface Prospect {
  /** The facts that hold or may come to hold. */
  readonly possible: Uint8Array;
  readonly rooms: ReadonlySet<number>;
  readonly rules: readonly Rule[];
  readonly mayWin: boolean;
}

export interface Outlook {
  readonly rules: readonly Rule[];
  /** By rule. */
  readonly isLive: Uint8Array;
  /** By thing, the flags that matter. */
  readonly mask: Uint8Array;
}

/** A press whose actions have all made their changes, and which leads nowhere, is over for good. */
export function isFinished(
  { kind, actors, spot, destinations, mayWin }: Rule,
  { flags }: State,
): boolean {
  if (kind === "drop" || kind === "take" || destinations.length > 0 || mayWin) return false;
  return (
    actors.every(({ id }) => holds(flags, fact(id, SPENT))) &&
    (spot?.stuck ?? []).every((id) => holds(flags, fact(id, MOVED)))
  );
}

function marked(model: Model, rules: readonly Rule[]): Uint8Array {
  const marks = new Uint8Array(model.rules.length);
  for (const { id } of rules) marks[id] = 1;
  return marks;
}

/** Plays on as if nothing were ever used up or in the way. */
export function prospectOf(
  model: Model,
  state: State,
  candidates: readonly Rule[],
  budget: Budget,
): Prospect {
  const isCandidate = marked(model, candidates);
  const isReached = new Uint8Array(model.rules.length);
  const possible = state.flags.slice();
  const rooms = new Set([state.room]);
  const waiting = [...candidates];
  let mayWin = false;

  function wake(rules: readonly Rule[]): void {
    for (const rule of rules) if (isCandidate[rule.id]) waiting.push(rule);
  }
  function gain(gained: number): void {
    if (holds(possible, gained)) return;
    raise(possible, gained);
    wake(model.needers.of(gained));
    wake(model.readers.of(gained));
  }

  for (let rule = waiting.pop(); rule !== undefined; rule = waiting.pop()) {
    budget.spend(2 + 2 * rule.actors.length);
    if (
      (rule.room >= 0 && !rooms.has(rule.room)) ||
      !rule.needs.every((need) => holds(possible, need))
    )
      continue;
    isReached[rule.id] = 1;
    if (rule.kind === "take") gain(fact(rule.thing, CARRIED));
    for (const actor of rule.actors) {
      const { id, effects } = actor;
      if (!holds(possible, fact(id, ACTIVE))) continue;
      mayWin ||= rule.mayWin && isWinning(model.game, actor);
      if (effects.room !== null && !rooms.has(effects.room)) {
        rooms.add(effects.room);
        wake(model.inRoom.of(effects.room));
      }
      if (!changesThings(effects) || holds(possible, fact(id, SPENT))) continue;
      raise(possible, fact(id, SPENT));
      for (const shown of effects.show) gain(fact(shown, ACTIVE));
      for (const given of effects.give)
        [ACTIVE, CARRIED].forEach((flag) => gain(fact(given, flag)));
    }
  }
  return { possible, rooms, mayWin, rules: candidates.filter(({ id }) => isReached[id]) };
}

/** Null if the game is plainly lost. */
export function outlookOf(
  model: Model,
  state: State,
  candidates: readonly Rule[],
  budget: Budget,
): Outlook | null {
  budget.spend(state.flags.length);
  const prospect = prospectOf(
    model,
    state,
    candidates.filter((rule) => !isFinished(rule, state)),
    budget,
  );
  if (!prospect.mayWin) return null;

  const isReached = marked(model, prospect.rules);
  const waiting = prospect.rules.filter(
    ({ mayWin, destinations }) => mayWin || destinations.length > 0,
  );
  const isLive = marked(model, waiting);
  const mask = new Uint8Array(state.flags.length);

  function enliven(rule: Rule): void {
    if (!isReached[rule.id] || isLive[rule.id]) return;
    isLive[rule.id] = 1;
    waiting.push(rule);
  }
  function matter(mattering: number): void {
    if (holds(mask, mattering)) return;
    raise(mask, mattering);
    model.setters.of(mattering).forEach(enliven);
    model.clearers.of(mattering).forEach(enliven);
  }
  for (let rule = waiting.pop(); rule !== undefined; rule = waiting.pop()) {
    budget.spend(2 + rule.reads.length);
    rule.needs.forEach(matter);
    rule.reads.forEach(matter);
  }
  return { isLive, mask, rules: candidates.filter(({ id }) => isLive[id]) };
}

const ONE_CHARACTER_A_BYTE = new TextDecoder("latin1");

/** Equal for two states only if all that can follow from them is the same. */
export function keyOf({ flags }: State, { mask }: Outlook, room: number): string {
  const bytes = new Uint8Array(mask.length);
  for (let thing = 0; thing < mask.length; thing++) {
    const matters = mask[thing] ?? 0;
    bytes[thing] = ((flags[thing] ?? 0) & matters) | (matters << 4);
  }
  return `${room}:${ONE_CHARACTER_A_BYTE.decode(bytes)}`;
}
