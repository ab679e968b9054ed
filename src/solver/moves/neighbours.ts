import type { Game, ThingData } from "../../room/game/game";
import { overlaps } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import type { Budget } from "../Budget";

/** For each thing that can be pressed, the others in its room that overlap it. */
export function findNeighbours({ things }: Game, budget: Budget): Map<ThingData, ThingData[]> {
  const sorted = things
    .filter((thing) => roleOf(thing) !== "scenery")
    .sort((a, b) => a.room - b.room || a.x - b.x);
  const neighbours = new Map(sorted.map((thing): [ThingData, ThingData[]] => [thing, []]));
  sorted.forEach((thing, index) => {
    for (let later = index + 1; ; later++) {
      const other = sorted[later];
      if (other?.room !== thing.room || other.x > thing.x + thing.width) break;
      const isOverlap = overlaps(thing, other);
      budget.spend(isOverlap ? 20 : 1);
      if (!isOverlap) continue;
      neighbours.get(thing)?.push(other);
      neighbours.get(other)?.push(thing);
    }
  });
  return neighbours;
}
