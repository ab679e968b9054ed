// Where each nature wants to be. A target may lie in a wall, or off the board.
import type { Cells } from "./Cells";
import { type Direction, entryFor, type Point, squaredDistance, STEP, ticksIn } from "./grid";
import type { Nature } from "./rules";

export interface Chase {
  readonly cells: Cells;
  readonly hero: Point;
  readonly facing: Direction;
  /** The first monster's cell. */
  readonly leader: Point;
  readonly self: Point;
  /** Which monster this is. */
  readonly index: number;
  readonly ticks: number;
}

const SHY_DISTANCE = 8;
const PATROL_SIGHT = 6;
/** The corners, going round the board, and how long a patrol makes for each. */
const PATROL_ROUND = [2, 3, 1, 0];
const PATROL_LEG = ticksIn(12);

export function cornerOf({ width, height }: Cells, index: number): Point {
  const corners = [
    { x: width - 3, y: -4 },
    { x: 2, y: -4 },
    { x: width - 1, y: height },
    { x: 0, y: height },
  ];
  return entryFor(corners, index);
}

/** The arcade takes "up" for up and to the left. */
function ahead({ hero, facing }: Chase, cells: number): Point {
  const step = facing === "up" ? { x: -1, y: -1 } : STEP[facing];
  return { x: hero.x + cells * step.x, y: hero.y + cells * step.y };
}

/** Null for a nature that turns at random. */
export function chaseTarget(nature: Nature, chase: Chase): Point | null {
  const { cells, hero, leader, self, index, ticks } = chase;
  switch (nature) {
    case "aggressive":
      return hero;
    case "ambush":
      return ahead(chase, 4);
    case "pincer": {
      const pivot = ahead(chase, 2);
      return { x: 2 * pivot.x - leader.x, y: 2 * pivot.y - leader.y };
    }
    case "shy":
      return squaredDistance(self, hero) >= SHY_DISTANCE ** 2 ? hero : cornerOf(cells, index);
    case "patrol": {
      const leg = Math.floor(ticks / PATROL_LEG) % PATROL_ROUND.length;
      const isInSight = squaredDistance(self, hero) <= PATROL_SIGHT ** 2;
      return isInSight ? hero : cornerOf(cells, entryFor(PATROL_ROUND, leg));
    }
    case "random":
      return null;
  }
}
