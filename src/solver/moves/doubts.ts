// The few arrangements that the list of moves does not cover. The solver says so, and gives no verdict.
import { at, pressableIn, type ThingData } from "../../room/game/game";
import { type Box, grownBy, intersection, isCovered, overlaps } from "../../room/game/geometry";
import { isSoloist, roleOf } from "../../room/game/kinds";
import type { Rulebook } from "../../rules/Rulebook";
import { type Finding, finding } from "../findings";
import { isTapped, matters, targetsOf } from "./Move";

const MOST_IN_THE_WAY = 50;

export function findDoubts(
  book: Rulebook,
  neighbours: ReadonlyMap<ThingData, readonly ThingData[]>,
): Finding[] {
  return [...neighbours].flatMap(([thing, others]): Finding[] => {
    const { name } = thing;
    const targets = targetsOf(book, thing);
    if (roleOf(thing) === "item") {
      return targets
        .filter((target) => !overlaps(target, pressableIn(book.game)) && roleOf(target) !== "item")
        .map((target) => finding(thing, "targetOffCanvas", { name, target: target.name }));
    }
    const canReturn = at(book.variables.appearances, thing.id) > 1;
    if (canReturn && targets.some((target) => isBuriedOn(book, thing, target)))
      return [finding(thing, "comesBackBuried", { name })];

    const rivals = others.filter(
      (other) =>
        roleOf(other) === "drag" &&
        (mayDropTogether(book, thing, other) || (isTapped(book, thing) && isTapped(book, other))),
    );
    const box = intersection(thing, pressableIn(book.game));
    const [rival] = rivals;
    if (rival === undefined || box === null) return [];
    const inTheWay = [...rivals, ...others.filter((other) => setsOff(book, other))];
    const isTangled =
      inTheWay.length > MOST_IN_THE_WAY || others.some(isSoloist) || isCovered(box, inTheWay);
    const code = mayDropTogether(book, thing, rival) ? "draggedTogether" : "clickedTogether";
    return isTangled ? [finding(thing, code, { name, other: rival.name })] : [];
  });
}

function setsOff(book: Rulebook, thing: ThingData): boolean {
  return roleOf(thing) === "click" && matters(book, thing);
}

/** Whether every place where a thing can be dropped lies wholly under things that a press sets off. */
function isBuriedOn(book: Rulebook, thing: ThingData, target: ThingData): boolean {
  const zone = intersection(pressableIn(book.game), grownBy(target, thing));
  if (zone === null) return false;
  const covers = book.game.things.filter(
    (other) => other.room === target.room && overlaps(other, zone) && setsOff(book, other),
  );
  return covers.length > MOST_IN_THE_WAY || isCovered(zone, covers);
}

function mayDropTogether(book: Rulebook, a: ThingData, b: ThingData): boolean {
  return targetsOf(book, a).some((ofA) =>
    targetsOf(book, b).some(
      (ofB) => ofA === b || ofB === a || overlaps(shiftsOnto(a, ofA), shiftsOnto(b, ofB)),
    ),
  );
}

/** All the distances by which a thing can be moved so that it overlaps a target. */
function shiftsOnto(thing: ThingData, target: ThingData): Box {
  return {
    x: target.x - thing.x - thing.width,
    y: target.y - thing.y - thing.height,
    width: target.width + thing.width,
    height: target.height + thing.height,
  };
}
