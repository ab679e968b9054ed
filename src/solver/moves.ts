// Lists every different thing that a player could ever do with one press and its release.
import { at, type Game, hasConsequences, PRESSABLE, type ThingData } from "../room/game/game";
import { grownBy, overlaps, type Point } from "../room/game/geometry";
import { isSoloist, roleOf } from "../room/game/kinds";
import type { Budget } from "./Budget";
import { type Part, Partition } from "./Partition";

/** Where a press lands. Only things that can change the outcome are listed. */
export interface Spot {
  readonly point: Point;
  readonly clicks: readonly number[];
  /** Items and controls. The first that is there has the press to itself. */
  readonly soloists: readonly number[];
  /** Draggable things that cannot be picked up without pressing something else. */
  readonly stuck: readonly number[];
}

export const ANYWHERE = -1;

export interface Move {
  /** "use" works a control. */
  readonly kind: "click" | "use" | "take" | "drop";
  readonly room: number;
  readonly thing: number;
  readonly target: number | null;
  /** The target is an item in the inventory. */
  readonly isTargetCarried?: true;
  /** Another thing that must be active. Only the questions that the linter asks have one. */
  readonly alsoNeeds?: number;
  /** Null if the thing can be pressed alone. */
  readonly spot: Spot | null;
}

export function listMoves(game: Game, budget: Budget): Move[] {
  const showers = new Map<number, ThingData[]>();
  const byRoom = game.rooms.map((): ThingData[] => []);
  for (const thing of game.things) {
    at(byRoom, thing.room).push(thing);
    for (const shown of thing.effects.show)
      showers.set(shown, [...(showers.get(shown)?.slice(0, 1) ?? []), thing]);
  }
  return byRoom.flatMap((things, room) => {
    const { spots, stuck } = findSpots(things, showers, budget);
    return [
      ...clickMoves(game, room, spots),
      ...soloMoves(game, room, spots),
      ...things.flatMap((thing) => dropMoves(game, thing, stuck.has(thing) ? spots : null)),
    ];
  });
}

function findSpots(
  things: readonly ThingData[],
  showers: ReadonlyMap<number, readonly ThingData[]>,
  budget: Budget,
): { spots: Spot[]; stuck: Set<ThingData> } {
  const fixed = things.filter(
    (thing) => isSoloist(thing) || (roleOf(thing) === "click" && hasConsequences(thing.effects)),
  );
  const draggables = things.filter(
    (thing) => roleOf(thing) === "drag" && overlaps(thing, PRESSABLE),
  );
  const partition = new Partition([...fixed, ...draggables], budget);
  for (const thing of fixed) partition.add(thing);

  function isStuck(thing: ThingData): boolean {
    const [shower, another] = showers.get(thing.id) ?? [];
    // A key in the drawer that revealed it is free: that drawer has nothing left to do.
    const isSpent = (other: ThingData): boolean =>
      thing.hidden && other === shower && another === undefined && other.effects.room === null;
    return !partition
      .under(thing)
      .some((others) => others.every((other) => isSoloist(other) || isSpent(other)));
  }
  const stuck = new Set(draggables.filter(isStuck));
  for (const thing of stuck) partition.add(thing);
  return { spots: partition.parts().map(toSpot), stuck };
}

function toSpot({ things, point }: Part): Spot {
  const ids = (test: (thing: ThingData) => boolean): number[] =>
    things.filter(test).map(({ id }) => id);
  return {
    point,
    clicks: ids((thing) => roleOf(thing) === "click"),
    soloists: ids(isSoloist).reverse(),
    stuck: ids((thing) => roleOf(thing) === "drag"),
  };
}

export function sizeOf({ clicks, soloists, stuck }: Spot): number {
  return clicks.length + soloists.length + stuck.length;
}

function clickMoves({ things }: Game, room: number, spots: readonly Spot[]): Move[] {
  const alone = new Set(spots.filter((spot) => sizeOf(spot) === 1).flatMap(({ clicks }) => clicks));
  const commutes = (id: number): boolean =>
    at(things, id).effects.hide.length === 0 && at(things, id).effects.room === null;
  // A press on several things adds nothing if pressing them one after another does the same.
  const isRedundant = (spot: Spot): boolean =>
    sizeOf(spot) > 1 &&
    spot.stuck.length === 0 &&
    spot.clicks.every((id) => alone.has(id) && (spot.clicks.length === 1 || commutes(id)));
  return spots
    .filter((spot) => spot.clicks.length + spot.stuck.length > 0 && !isRedundant(spot))
    .map((spot) => ({
      kind: "click",
      room,
      thing: spot.clicks[0] ?? at(spot.stuck, 0),
      target: null,
      spot,
    }));
}

function soloMoves({ things }: Game, room: number, spots: readonly Spot[]): Move[] {
  const ways = new Map<number, Map<string, Spot>>();
  for (const spot of spots) {
    spot.soloists.forEach((id, index) => {
      const way = { ...spot, clicks: [], soloists: spot.soloists.slice(0, index + 1) };
      ways.set(
        id,
        (ways.get(id) ?? new Map<string, Spot>()).set(`${way.soloists}/${way.stuck}`, way),
      );
    });
  }
  return [...ways].flatMap(([thing, all]): Move[] => {
    const kind = roleOf(at(things, thing)) === "item" ? "take" : "use";
    if (kind === "use" && !hasConsequences(at(things, thing).effects)) return [];
    const clear = all.get(`${thing}/`);
    return (clear === undefined ? [...all.values()] : [clear]).map((spot) => ({
      kind,
      room,
      thing,
      target: null,
      spot,
    }));
  });
}

/** `spots` is given only for a thing that is stuck. */
function dropMoves(game: Game, thing: ThingData, spots: readonly Spot[] | null): Move[] {
  if (thing.target === null) return [];
  const target = at(game.things, thing.target);
  const drop = {
    kind: "drop",
    room: target.room,
    thing: thing.id,
    target: target.id,
    spot: null,
  } as const;

  if (roleOf(thing) === "drag") {
    // A thing can be pushed until only its edge is on the canvas.
    const reach = grownBy(PRESSABLE, thing);
    if (!overlaps(thing, PRESSABLE) || !overlaps(reach, target)) return [];
    return (
      spots?.filter(({ stuck }) => stuck.includes(thing.id)).map((spot) => ({ ...drop, spot })) ?? [
        drop,
      ]
    );
  }

  const inRoom = overlaps(target, PRESSABLE) ? [drop] : [];
  if (roleOf(target) !== "item") return inRoom;
  // Where the player stands matters if the drop might cut off a way out.
  const { show, hide, give } = thing.effects;
  const mayCutOff =
    hide.length > 0 ||
    [...show, ...give].some(
      (id) => roleOf(at(game.things, id)) !== "scenery" && !give.includes(id),
    );
  const rooms = mayCutOff ? game.rooms.map((_, room) => room) : [ANYWHERE];
  return [...inRoom, ...rooms.map((room) => ({ ...drop, room, isTargetCarried: true as const }))];
}
