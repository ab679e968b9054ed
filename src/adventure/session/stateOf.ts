import { changesThings, hasConsequences } from "../../room/game/game";
import { isCovered, overlaps } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import { ACTIVE, CARRIED, MOVED, SPENT, type State } from "../../room/state";
import type { Adventure } from "../Adventure";
import type { PlacedThing } from "../placed";

const MOST_COVERS = 50;

/** An adventure as the solver sees it. */
export function stateOf(adventure: Adventure): State {
  const { things, spent, inventory, room, isWon } = adventure;
  const carried = new Set<PlacedThing>(inventory.items);
  const flags = Uint8Array.from(things, (thing) => {
    const { data } = thing;
    return (
      (thing.isActive() ? ACTIVE : 0) +
      (spent.has(data.id) && changesThings(data.effects) ? SPENT : 0) +
      (carried.has(thing) ? CARRIED : 0) +
      (roleOf(data) === "drag" && isMovedClear(adventure, thing) ? MOVED : 0)
    );
  });
  return { flags, room, isWon };
}

/** A nudge that leaves a thing under whatever covered it does not count. */
function isMovedClear({ game, spent }: Adventure, thing: PlacedThing): boolean {
  const { data } = thing;
  const box = thing.bounds();
  if (box.x === data.x && box.y === data.y) return false;
  if (!thing.isActive()) return true;
  const covers = game.things.filter(
    (other) =>
      other.room === data.room &&
      roleOf(other) === "click" &&
      overlaps(other, box) &&
      (spent.has(other.id) ? other.effects.room !== null : hasConsequences(other.effects)),
  );
  return !isCovered(box, covers.slice(0, MOST_COVERS));
}
