// The few arrangements that the solver's rules do not cover. It says so, and gives no verdict.
import {
  appearingBy,
  at,
  type Game,
  hasConsequences,
  PRESSABLE,
  type ThingData,
} from "../room/game/game";
import { type Box, grownBy, intersection, isCovered, overlaps } from "../room/game/geometry";
import { isSoloist, roleOf } from "../room/game/kinds";
import { quoted } from "../room/problems/problem";

export interface Finding {
  readonly thing: ThingData;
  readonly message: string;
}

const MOST_IN_THE_WAY = 50;

export function findDoubts(
  game: Game,
  neighbours: ReadonlyMap<ThingData, readonly ThingData[]>,
): Finding[] {
  const showings = new Uint32Array(game.things.length);
  for (const id of game.things.flatMap(({ effects }) => effects.show))
    showings[id] = (showings[id] ?? 0) + 1;

  return [...neighbours].flatMap(([thing, others]): Finding[] => {
    if (thing.target === null) return [];
    const target = at(game.things, thing.target);
    if (roleOf(thing) === "item") {
      const message = `${quoted(target.name)} is off the canvas, so whether ${quoted(thing.name)} can reach it is not decided.`;
      return overlaps(target, PRESSABLE) || roleOf(target) === "item" ? [] : [{ thing, message }];
    }
    const canReturn = (showings[thing.id] ?? 0) > Number(thing.hidden);
    if (canReturn && isBuriedOn(game, thing, target)) {
      const message = `${quoted(thing.name)} comes back where it was dropped, and there other things cover it. Move those to get a verdict.`;
      return [{ thing, message }];
    }
    const rivals = others.filter(
      (other) => roleOf(other) === "drag" && mayDropTogether(game, thing, other),
    );
    const box = intersection(thing, PRESSABLE);
    const [rival] = rivals;
    if (rival === undefined || box === null) return [];
    const clicks = others.filter(
      (other) => roleOf(other) === "click" && hasConsequences(other.effects),
    );
    const message = `${quoted(thing.name)} is dragged together with ${quoted(rival.name)}, and both may drop at once. Move them apart to get a verdict.`;
    const inTheWay = [...rivals, ...clicks];
    const isTangled =
      inTheWay.length > MOST_IN_THE_WAY ||
      rivals.some((other) => !couldGoFirst(thing, other) && !couldGoFirst(other, thing)) ||
      others.some(isSoloist) ||
      isCovered(box, inTheWay);
    return isTangled ? [{ thing, message }] : [];
  });
}

/** Whether every place where a thing can be dropped lies wholly under things that a press sets off. */
function isBuriedOn({ things }: Game, thing: ThingData, target: ThingData): boolean {
  const zone = intersection(PRESSABLE, grownBy(target, thing));
  if (zone === null) return false;
  const covers = things.filter(
    (other) =>
      other.room === target.room &&
      roleOf(other) === "click" &&
      hasConsequences(other.effects) &&
      overlaps(other, zone),
  );
  return covers.length > MOST_IN_THE_WAY || isCovered(zone, covers);
}

/** Whether dropping one and then the other does the same as dropping both at once. */
function couldGoFirst({ effects }: ThingData, second: ThingData): boolean {
  const touched = [...effects.show, ...effects.hide];
  return (
    effects.room === null &&
    !touched.some((id) => id === second.id || id === second.target) &&
    !effects.hide.some((id) => appearingBy(second.effects).includes(id))
  );
}

function mayDropTogether(game: Game, a: ThingData, b: ThingData): boolean {
  if (a.target === b.id || b.target === a.id) return true;
  return overlaps(shiftsOntoTarget(game, a), shiftsOntoTarget(game, b));
}

/** All the distances by which a thing can be moved so that it overlaps its target. */
function shiftsOntoTarget({ things }: Game, thing: ThingData): Box {
  const target = at(things, thing.target ?? thing.id);
  return {
    x: target.x - thing.x - thing.width,
    y: target.y - thing.y - thing.height,
    width: target.width + thing.width,
    height: target.height + thing.height,
  };
}
