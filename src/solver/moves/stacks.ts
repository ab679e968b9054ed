// A player can pile draggable things up, and drop them all with one release. That is a move of its
// own only where no order of single drops does the same.
import { append } from "../../room/game/append";
import { GONE, IN_ROOM } from "../../room/game/effects";
import { at, pressableIn, type ThingData } from "../../room/game/game";
import { type Box, grownBy, intersection, overlaps } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import { farthestReachOf } from "../../room/game/reach";
import { destinationOf, type Rule, wins } from "../../rules/Rule";
import { type Rulebook, shownBy } from "../../rules/Rulebook";
import type { Budget } from "../Budget";
import type { Move } from "./Move";

interface Drop {
  readonly thing: ThingData;
  readonly target: number;
  readonly rule: Rule;
  /** Where the pointer can be when it lands. */
  readonly zone: Box;
  /** The drops that would go otherwise if this one were made before them. */
  readonly disturbs: Set<Drop>;
}

export function stackMoves(book: Rulebook, budget: Budget): Move[] {
  const drops = book.hasMemory ? [] : book.game.things.flatMap((thing) => dropOf(book, thing));
  findDisturbances(book, drops, budget);
  const tangled = new Set(drops);
  for (let size = -1; size !== tangled.size;) {
    size = tangled.size;
    for (const drop of tangled)
      if (![...drop.disturbs].some((other) => tangled.has(other))) tangled.delete(drop);
    budget.spend(5 * size);
  }

  const piles = new Map(
    [...tangled].map((drop) => [String(drop.thing.id), { pile: [drop], zone: drop.zone }]),
  );
  for (const { pile, zone } of piles.values()) {
    for (const added of pile.flatMap(({ disturbs }) => [...disturbs])) {
      budget.spend(500);
      const shared = intersection(zone, added.zone);
      if (
        shared === null ||
        !tangled.has(added) ||
        pile.some(({ target }) => target === added.target)
      )
        continue;
      const larger = [...pile, added].sort((a, b) => a.thing.id - b.thing.id);
      piles.set(larger.map(({ thing }) => thing.id).join(), { pile: larger, zone: shared });
    }
  }
  return [...piles.values()]
    .filter(({ pile }) => pile.every(({ disturbs }) => pile.some((other) => disturbs.has(other))))
    .flatMap(({ pile }) => {
      const orders = isOrderImportant(pile) ? ordersOf(book, pile, budget) : [pile];
      return orders.map((order): Move => ({
        room: at(pile, 0).thing.room,
        spot: null,
        release: {
          do: "drop",
          held: order.map(({ thing, target }) => ({ thing: thing.id, over: [target] })),
        },
        ...(orders.length > 1 ? { isUncertain: true } : {}),
      }));
    });
}

function dropOf(book: Rulebook, thing: ThingData): Drop[] {
  const [rule] = book.rulesOf(thing.id);
  if (roleOf(thing) !== "drag" || rule === undefined || rule.target === null) return [];
  // A drop that wins needs no company.
  if (!overlaps(thing, pressableIn(book.game)) || wins(rule)) return [];
  const target = at(book.game.things, rule.target);
  const zone =
    roleOf(target) === "drag"
      ? pressableIn(book.game)
      : intersection(pressableIn(book.game), grownBy(farthestReachOf(target), thing));
  return zone === null ? [] : [{ thing, target: target.id, rule, zone, disturbs: new Set() }];
}

function findDisturbances(book: Rulebook, drops: readonly Drop[], budget: Budget): void {
  const [users, adders, inRoom] = [
    new Map<number, Drop[]>(),
    new Map<number, Drop[]>(),
    new Map<number, Drop[]>(),
  ];
  for (const drop of drops) {
    append(inRoom, drop.thing.room, drop);
    for (const used of drop.rule.usesUp) append(users, used, drop);
    for (const added of shownBy(book, drop.rule)) append(adders, added, drop);
  }
  function note(drop: Drop, others: readonly Drop[] = []): void {
    budget.spend(others.length);
    // Of two drops on one target, only the first lands.
    for (const other of others)
      if (
        other.target !== drop.target &&
        other.thing.room === drop.thing.room &&
        overlaps(drop.zone, other.zone)
      )
        drop.disturbs.add(other);
  }
  for (const drop of drops) {
    const { rule, thing, target } = drop;
    const hidden = rule.changes.flatMap(({ variable, to }) =>
      to(IN_ROOM) === GONE ? (book.variables.thingOf(variable)?.id ?? []) : [],
    );
    if (destinationOf(rule) !== undefined) note(drop, inRoom.get(thing.room));
    for (const id of [...rule.usesUp, ...hidden, ...shownBy(book, rule)]) note(drop, users.get(id));
    for (const id of hidden) note(drop, adders.get(id));
    note(
      drop,
      adders.get(target)?.filter((other) => other.rule.reveals === target),
    );
  }
}

function isOrderImportant(pile: readonly Drop[]): boolean {
  return pile.some((drop) =>
    pile.some(
      ({ rule }) =>
        rule !== drop.rule &&
        (rule.usesUp.includes(drop.target) || drop.rule.usesUp.includes(rule.reveals ?? -1)),
    ),
  );
}

/** Things lie in the order of their lines, and one that appears goes in front. */
function ordersOf(book: Rulebook, pile: readonly Drop[], budget: Budget): Drop[][] {
  budget.spend(1000);
  if (pile.length === 0) return [[]];
  const staysPut = ({ id, hidden }: ThingData): boolean =>
    !hidden && book.variables.appearances[id] === 1;
  const isBehind = (a: ThingData, b: ThingData): boolean =>
    staysPut(a) && (b.hidden || a.id < b.id);
  return pile
    .filter((first) => !pile.some((other) => isBehind(other.thing, first.thing)))
    .flatMap((first) =>
      ordersOf(
        book,
        pile.filter((other) => other !== first),
        budget,
      ).map((rest) => [first, ...rest]),
    );
}
