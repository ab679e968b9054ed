import { Action, DraggableThing, VisibleThing } from "../../src";
import { createTable } from "../support/table";

const dropped = new Action("Dropped.");
class Noisy extends DraggableThing {
  drop() {
    return dropped;
  }
}

let table;
beforeEach(() => (table = createTable()));
const play = (thing, ...frames) => frames.map((mouse) => table.update(thing, ...mouse));

describe("step 5", () => {
  test("is drawn, then moves as far as the mouse did, until the release", () => {
    const key = new DraggableThing("key", 100, 100);
    const results = play(key, [110, 120, true], [310, 125, true], [315, 130, false], [0, 0, false]);
    expect(key).toBeInstanceOf(VisibleThing);
    expect(results).toEqual([null, null, null, null]);
    expect(table.take()).toEqual([
      "I key 100 100",
      "I key 100 100",
      "I key 300 105",
      "I key 305 110",
    ]);
  });

  test("returns what drop() returns, once per drag", () => {
    const key = new Noisy("key", 100, 100);
    const results = play(key, [110, 110, true], [110, 110, false], [110, 110, false]);
    expect(results).toEqual([null, dropped, null]);
  });

  test("a held button that slides on neither drags nor drops", () => {
    const key = new Noisy("key", 100, 100);
    const results = play(key, [0, 0, true], [110, 110, true], [120, 120, true], [120, 120, false]);
    expect(results).toEqual([null, null, null, null]);
    expect(table.take().at(-1)).toBe("I key 100 100");
  });
});
