// The rules of Adventure, on flags instead of objects. Property tests hold the two together.
import { at, changesThings, type Game, passesPressOn } from "../room/game/game";
import { roleOf } from "../room/game/kinds";
import { ANYWHERE, type Move, type Spot } from "./moves";
import { ACTIVE, CARRIED, MOVED, SPENT, type State } from "../room/state";

/** What a move would do. */
export class Outcome {
  readonly writes = new Map<number, number>();
  /** The things whose actions act, in order. */
  readonly actors: number[] = [];
  destination: number | null = null;
  wins: boolean = false;

  constructor(
    private readonly game: Game,
    private readonly flags: Uint8Array,
  ) {}

  has(thing: number, flag: number): boolean {
    return (this.flagsOf(thing) & flag) === flag;
  }

  change(thing: number, set: number, clear: number = 0): void {
    this.writes.set(thing, (this.flagsOf(thing) | set) & ~clear);
    if (set & ACTIVE && at(this.game.things, thing).isWinner) this.wins = true;
  }

  soloistAt({ soloists }: Spot): number | undefined {
    return soloists.find((thing) => this.has(thing, ACTIVE) && !this.has(thing, CARRIED));
  }

  /** Presses the clickable things at a spot, and carries off any draggable ones. */
  press(spot: Spot): void {
    const { things } = this.game;
    const actors =
      this.soloistAt(spot) === undefined ? spot.clicks.filter((id) => this.has(id, ACTIVE)) : [];
    for (const actor of actors) {
      const { effects } = at(things, actor);
      if (this.has(actor, SPENT) || !passesPressOn(effects)) continue;
      const shown = at(things, at(effects.show, 0));
      if (this.has(shown.id, ACTIVE) || (roleOf(shown) !== "click" && roleOf(shown) !== "drag"))
        continue;
      this.change(shown.id, ACTIVE);
      if (spot.clicks.includes(shown.id)) actors.push(shown.id);
    }
    const held = spot.stuck.filter((id) => this.has(id, ACTIVE));
    this.act(actors);
    if (this.destination === null) this.moveAside(held);
  }

  moveAside(things: readonly number[]): void {
    for (const id of things) if (this.has(id, ACTIVE)) this.change(id, MOVED);
  }

  act(actors: readonly number[]): void {
    const all = actors.toSorted((a, b) => a - b).map((id) => at(this.game.things, id));
    const fresh = all.filter(({ id, effects }) => changesThings(effects) && !this.has(id, SPENT));
    for (const { id, effects } of fresh) {
      this.change(id, SPENT);
      for (const shown of effects.show) this.change(shown, ACTIVE);
      for (const given of effects.give) this.change(given, ACTIVE | CARRIED);
    }
    for (const { effects } of fresh)
      for (const hidden of effects.hide) this.change(hidden, 0, ACTIVE | CARRIED);
    for (const { id, effects } of all) {
      this.actors.push(id);
      this.wins ||= effects.wins;
      this.destination ??= effects.room;
    }
  }

  /** Whether any of the flags in `mask` would change; with no mask, any at all. */
  changes(mask?: Uint8Array): boolean {
    for (const [thing, flags] of this.writes) {
      if ((flags ^ (this.flags[thing] ?? 0)) & (mask?.[thing] ?? 0xf)) return true;
    }
    return false;
  }

  doesAnything(): boolean {
    return this.wins || this.destination !== null || this.changes();
  }

  private flagsOf(thing: number): number {
    return this.writes.get(thing) ?? this.flags[thing] ?? 0;
  }
}

/** Tries a move as if the player were in its room. Null if it cannot be made. */
export function tryMove(game: Game, { flags }: State, move: Move): Outcome | null {
  const outcome = new Outcome(game, flags);
  const { kind, thing, target, spot } = move;

  if (kind === "drop" && target !== null) {
    const isItem = roleOf(at(game.things, thing)) === "item";
    if (!outcome.has(thing, isItem ? CARRIED : ACTIVE)) return null;
    if (!outcome.has(target, move.isTargetCarried ? CARRIED : ACTIVE)) return null;
    if (spot !== null && !outcome.has(thing, MOVED)) outcome.press(spot);
    // The press that picked the thing up may have ended the drag.
    if (outcome.destination !== null || !outcome.has(thing, ACTIVE) || !outcome.has(target, ACTIVE))
      return outcome;
    outcome.change(thing, isItem ? 0 : MOVED, ACTIVE | CARRIED);
    outcome.change(target, 0, ACTIVE | CARRIED);
    outcome.act([thing]);
  } else if (kind === "click" && spot !== null) {
    outcome.press(spot);
  } else if (spot !== null) {
    if (outcome.soloistAt(spot) !== thing) return null;
    outcome.moveAside(spot.stuck);
    if (kind === "take") outcome.change(thing, CARRIED);
    else outcome.act([thing]);
  }
  return outcome;
}

export function commit(state: State, move: Move, outcome: Outcome): void {
  for (const [thing, flags] of outcome.writes) state.flags[thing] = flags;
  state.room = outcome.destination ?? (move.room === ANYWHERE ? state.room : move.room);
  state.isWon ||= outcome.wins;
}
