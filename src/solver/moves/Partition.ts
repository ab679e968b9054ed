import { at, type ThingData } from "../../room/game/game";
import { type Box, intersection, type Point } from "../../room/game/geometry";
import type { Budget } from "../Budget";

/** All the points of a room that have the same things under them. */
export interface Part {
  readonly things: readonly ThingData[];
  readonly point: Point;
}

/** Divides a room by which things a press would land on. */
export class Partition {
  private readonly columns: Map<number, number>;
  private readonly rows: Map<number, number>;
  /** For each tile of the grid that the edges make, the set of things on it. */
  private readonly tiles: Int32Array;
  /** Set 0 is empty; every other is an earlier set and one more thing. */
  private readonly sets: { readonly rest: number; readonly thing: ThingData }[] = [];

  /** `candidates` are all the things that may be added or asked about. */
  constructor(
    candidates: readonly ThingData[],
    private readonly pressable: Box,
    private readonly budget: Budget,
  ) {
    const boxes = candidates.flatMap((thing) => intersection(thing, pressable) ?? []);
    const indexed = (edges: number[]): Map<number, number> =>
      new Map([...new Set(edges)].sort((a, b) => a - b).map((edge, index) => [edge, index]));
    this.columns = indexed(boxes.flatMap(({ x, width }) => [x, x + width + 1]));
    this.rows = indexed(boxes.flatMap(({ y, height }) => [y, y + height + 1]));
    this.tiles = new Int32Array(this.columns.size * this.rows.size);
  }

  add(thing: ThingData): void {
    const grown = new Map<number, number>();
    this.eachTile(thing, (tile) => {
      const rest = this.tiles[tile] ?? 0;
      const set = grown.get(rest) ?? this.sets.push({ rest, thing });
      grown.set(rest, set);
      this.tiles[tile] = set;
    });
    this.budget.spend(20 * grown.size);
  }

  /** The different sets of things that lie somewhere under a thing. */
  under(thing: ThingData): ThingData[][] {
    const sets = new Set<number>();
    this.eachTile(thing, (tile) => sets.add(this.tiles[tile] ?? 0));
    return [...sets].map((set) => this.membersOf(set));
  }

  parts(): Part[] {
    const [xs, ys] = [[...this.columns.keys()], [...this.rows.keys()]];
    const parts = new Map<number, Part>();
    this.tiles.forEach((set, tile) => {
      if (set === 0 || parts.has(set)) return;
      const point = { x: at(xs, tile % xs.length), y: at(ys, Math.floor(tile / xs.length)) };
      parts.set(set, { things: this.membersOf(set), point });
    });
    return [...parts.values()];
  }

  private membersOf(set: number): ThingData[] {
    const members: ThingData[] = [];
    for (let link = this.sets[set - 1]; link !== undefined; link = this.sets[link.rest - 1])
      members.push(link.thing);
    this.budget.spend(50 * members.length);
    return members.sort((a, b) => a.id - b.id);
  }

  private eachTile(thing: ThingData, visit: (tile: number) => void): void {
    const box = intersection(thing, this.pressable);
    if (box === null) return;
    const [left = 0, right = 0] = [box.x, box.x + box.width + 1].map((edge) =>
      this.columns.get(edge),
    );
    const [top = 0, bottom = 0] = [box.y, box.y + box.height + 1].map((edge) =>
      this.rows.get(edge),
    );
    this.budget.spend((right - left) * (bottom - top));
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) visit(row * this.columns.size + column);
    }
  }
}
