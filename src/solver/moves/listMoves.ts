// Lists every different thing that a player could ever do with one press and its release.
import { at, pressableIn, type ThingData } from "../../room/game/game";
import { centreOf, grownBy, overlaps } from "../../room/game/geometry";
import { isSoloist, roleOf } from "../../room/game/kinds";
import { type Rule, ROOM } from "../../rules/Rule";
import { type Rulebook, shownBy } from "../../rules/Rulebook";
import type { Budget } from "../Budget";
import { ANYWHERE, isTapped, matters, type Move, type Spot, targetsOf } from "./Move";
import { Partition } from "./Partition";

export interface Moves {
  readonly moves: readonly Move[];
  /** Draggable things that cannot be picked up without pressing something else. */
  readonly stuck: readonly number[];
}

export function listMoves(book: Rulebook, budget: Budget): Moves {
  const byRoom = book.game.rooms.map((): ThingData[] => []);
  for (const thing of book.game.things) at(byRoom, thing.room).push(thing);
  const stuck = new Set<number>();
  const moves = byRoom.flatMap((things, room) => {
    const spots = findSpots(book, things, stuck, budget);
    return [
      ...pressMoves(book, room, spots, stuck).flatMap((move) => [move, ...sayings(book, move)]),
      ...wayBack(book, room),
      ...things.flatMap((thing) =>
        releasesOf(book, thing).flatMap((move) =>
          stuck.has(thing.id)
            ? spots
                .filter(({ under }) => under.includes(thing.id))
                .map((spot) => ({ ...move, spot }))
            : move,
        ),
      ),
    ];
  });
  return { moves, stuck: [...stuck] };
}

/** The same press, followed by each option of a thing under it. */
function sayings(book: Rulebook, move: Move): Move[] {
  return (move.spot?.under ?? []).flatMap((thing) =>
    book.optionsOf(thing).map((_, option) => ({ ...move, option: { do: "say", thing, option } })),
  );
}

function wayBack({ game }: Rulebook, room: number): Move[] {
  const { closeUp } = at(game.rooms, room);
  return closeUp ? [{ room, spot: null, release: { do: "back", thing: closeUp.of } }] : [];
}

function findSpots(
  book: Rulebook,
  things: readonly ThingData[],
  stuck: Set<number>,
  budget: Budget,
): Spot[] {
  const pressable = pressableIn(book.game);
  const fixed = things.filter(
    (thing) => isSoloist(thing) || (roleOf(thing) === "click" && matters(book, thing)),
  );
  const draggables = things.filter(
    (thing) => roleOf(thing) === "drag" && overlaps(thing, pressable),
  );
  const partition = new Partition([...fixed, ...draggables], pressable, budget);
  for (const thing of fixed) partition.add(thing);

  const isFree = (thing: ThingData): boolean =>
    partition
      .under(thing)
      .some((others) => others.every((other) => isSoloist(other) || isSpentBy(book, other, thing)));
  for (const thing of draggables.filter((each) => !isFree(each))) {
    stuck.add(thing.id);
    partition.add(thing);
  }
  return partition
    .parts()
    .map(({ things, point }) => ({ point, under: things.map(({ id }) => id) }));
}

/** A key in the drawer that revealed it is free: that drawer has nothing left to do. */
function isSpentBy(book: Rulebook, drawer: ThingData, key: ThingData): boolean {
  const [only, another] = book.rulesOf(drawer.id).filter(({ changes }) => changes.length > 0);
  return (
    key.hidden &&
    book.variables.appearances[key.id] === 1 &&
    another === undefined &&
    only !== undefined &&
    shownBy(book, only).includes(key.id)
  );
}

function pressMoves(
  book: Rulebook,
  room: number,
  spots: readonly Spot[],
  stuck: ReadonlySet<number>,
): Move[] {
  const thingOf = (id: number): ThingData => at(book.game.things, id);
  const alone = new Set(spots.flatMap(({ under }) => (under.length === 1 ? under : [])));
  const onlyAdds = ({ changes }: Rule): boolean =>
    changes.every(
      ({ variable, to }) =>
        variable !== ROOM &&
        to(1) > 0 &&
        !book.variables.dataOf(variable) &&
        book.watchersOf(variable).length === 0,
    );
  const commutes = (id: number): boolean =>
    book.rulesOf(id).every((rule) => rule.line === thingOf(id).line && onlyAdds(rule));
  /** A press on several things adds nothing if pressing them one after another does the same. */
  function isRedundant({ under }: Spot): boolean {
    const clicks = under.filter((id) => roleOf(thingOf(id)) === "click");
    return (
      under.length > 1 &&
      under.every((id) => alone.has(id) && !stuck.has(id)) &&
      (clicks.length < 2 || clicks.every(commutes))
    );
  }
  const actsInPlace = (thing: ThingData): boolean =>
    matters(book, thing) ||
    isTapped(book, thing) ||
    targetsOf(book, thing).some((target) => overlaps(thing, target));

  return spots
    .filter((spot) => !isRedundant(spot))
    .flatMap((spot): Move[] => {
      const held = spot.under.filter((id) => stuck.has(id)).map(thingOf);
      return [
        ...(held.some(actsInPlace) ? [] : [{ room, spot, release: null }]),
        ...(held.length > 0 ? [{ room, spot, release: "aside" as const }] : []),
      ];
    });
}

/** The drops and taps of a draggable thing or an item. */
function releasesOf(book: Rulebook, thing: ThingData): Move[] {
  const [isItem, pressable] = [roleOf(thing) === "item", pressableIn(book.game)];
  if (!isItem && !(roleOf(thing) === "drag" && overlaps(thing, pressable))) return [];
  const drop = (room: number, over: readonly ThingData[]): Move => ({
    room,
    spot: null,
    release: { do: "drop", held: [{ thing: thing.id, over: over.map(({ id }) => id) }] },
  });
  // A draggable thing can be pushed until only its edge is on the canvas.
  const reach = isItem ? pressable : grownBy(pressable, thing);
  const targets = targetsOf(book, thing);

  // The target whose centre is nearest gets the drop, so only equal centres leave no choice.
  const byCentre = new Map<string, ThingData[]>();
  for (const target of targets.filter((each) => overlaps(reach, each))) {
    const { x, y } = centreOf(target);
    const key = roleOf(target) === "drag" ? String(target.id) : `${target.room} ${x} ${y}`;
    byCentre.set(
      key,
      [...(byCentre.get(key) ?? []), target].sort((a, b) => b.id - a.id),
    );
  }
  const tap: Move = {
    room: isItem ? ANYWHERE : thing.room,
    spot: null,
    release: { do: "tap", thing: thing.id },
  };
  return [
    ...[...byCentre.values()].map((over) => drop(at(over, 0).room, over)),
    ...targets
      .filter((target) => roleOf(target) === "item")
      .map((target) => drop(ANYWHERE, [target])),
    ...(isTapped(book, thing) ? [tap] : []),
  ];
}
