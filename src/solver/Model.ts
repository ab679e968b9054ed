import { appearingBy, at, changesThings, type Game, type ThingData } from "../room/game/game";
import { roleOf } from "../room/game/kinds";
import { type Move, sizeOf } from "./moves";
import { ACTIVE, CARRIED, fact, MOVED, SPENT } from "../room/state";

/** A move, with every fact that it might look at or change. */
export interface Rule extends Move {
  readonly id: number;
  readonly actors: readonly ThingData[];
  /** Facts that must hold. */
  readonly needs: readonly number[];
  /** Other facts that its outcome depends on. */
  readonly reads: readonly number[];
  readonly sets: readonly number[];
  readonly clears: readonly number[];
  readonly destinations: readonly number[];
  readonly mayWin: boolean;
}

const NONE: readonly Rule[] = [];

class RuleIndex {
  private readonly lists: (Rule[] | undefined)[];

  constructor(size: number, rules: readonly Rule[], keysOf: (rule: Rule) => readonly number[]) {
    this.lists = new Array<Rule[] | undefined>(size).fill(undefined);
    for (const rule of rules) for (const key of keysOf(rule)) (this.lists[key] ??= []).push(rule);
  }

  of(key: number): readonly Rule[] {
    return this.lists[key] ?? NONE;
  }
}

/** A game's rules, indexed by the facts that they touch. */
export class Model {
  readonly rules: readonly Rule[];
  readonly doors: readonly Rule[];
  readonly needers: RuleIndex;
  readonly readers: RuleIndex;
  readonly setters: RuleIndex;
  readonly clearers: RuleIndex;
  readonly inRoom: RuleIndex;

  constructor(
    readonly game: Game,
    moves: readonly Move[],
  ) {
    this.rules = moves.map((move, id) => toRule(game, move, id));
    this.doors = this.rules.filter(({ destinations }) => destinations.length > 0);
    const facts = game.things.length * 4;
    this.needers = new RuleIndex(facts, this.rules, ({ needs }) => needs);
    this.readers = new RuleIndex(facts, this.rules, ({ reads }) => reads);
    this.setters = new RuleIndex(facts, this.rules, ({ sets }) => sets);
    this.clearers = new RuleIndex(facts, this.rules, ({ clears }) => clears);
    this.inRoom = new RuleIndex(game.rooms.length, this.rules, ({ room }) =>
      room < 0 ? [] : [room],
    );
  }
}

export function isWinning({ things }: Game, { effects }: ThingData): boolean {
  return effects.wins || appearingBy(effects).some((id) => at(things, id).isWinner);
}

function toRule(game: Game, move: Move, id: number): Rule {
  const { kind, thing, target, spot } = move;
  const data = at(game.things, thing);
  const actors = [
    ...(spot?.clicks ?? []),
    ...(kind === "use" || kind === "drop" ? [thing] : []),
  ].map((actor) => at(game.things, actor));
  const needs: number[] = [];
  const [reads, sets, clears] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const remove = (gone: number): unknown => clears.add(fact(gone, ACTIVE)).add(fact(gone, CARRIED));

  if (target !== null) {
    needs.push(
      fact(thing, roleOf(data) === "item" ? CARRIED : ACTIVE),
      fact(target, move.isTargetCarried ? CARRIED : ACTIVE),
    );
    [thing, target].forEach(remove);
  } else if (kind !== "click" || (spot !== null && sizeOf(spot) === 1)) {
    needs.push(fact(thing, ACTIVE));
  }
  if (move.alsoNeeds !== undefined) needs.push(fact(move.alsoNeeds, ACTIVE));
  if (kind === "take") sets.add(fact(thing, CARRIED));

  for (const click of spot?.clicks ?? []) reads.add(fact(click, ACTIVE));
  for (const stuck of spot?.stuck ?? []) {
    reads.add(fact(stuck, ACTIVE));
    sets.add(fact(stuck, MOVED));
    if (stuck === thing && kind === "drop") reads.add(fact(stuck, MOVED));
  }
  for (const soloist of spot?.soloists ?? []) {
    reads.add(fact(soloist, ACTIVE));
    if (roleOf(at(game.things, soloist)) === "item") reads.add(fact(soloist, CARRIED));
  }
  for (const { id: actor, effects } of actors.filter(({ effects }) => changesThings(effects))) {
    reads.add(fact(actor, SPENT));
    sets.add(fact(actor, SPENT));
    for (const shown of appearingBy(effects)) sets.add(fact(shown, ACTIVE));
    for (const given of effects.give) sets.add(fact(given, CARRIED));
    effects.hide.forEach(remove);
  }
  for (const need of needs) reads.delete(need);

  const mayWin = actors.some((actor) => isWinning(game, actor));
  // Nothing after a certain win matters, so it conflicts with no other move.
  const alwaysWins =
    mayWin &&
    actors.length === 1 &&
    actors[0] === data &&
    needs.length > 0 &&
    (kind !== "drop" || spot === null);
  const destinations = actors.flatMap(({ effects }) => effects.room ?? []);
  const writes = alwaysWins
    ? { sets: [], clears: [], destinations: [] }
    : { sets: [...sets], clears: [...clears], destinations };
  return { ...move, id, actors, needs, reads: [...reads], mayWin, ...writes };
}
