import { Thing, VisibleThing } from "../../src";
import { createTable } from "../support/table";

let table;
beforeEach(() => (table = createTable()));

describe("step 4", () => {
  test("is a Thing that loads its picture once, and draws it on each update", () => {
    const koala = new VisibleThing("koala", 350, 65);
    expect(koala).toBeInstanceOf(Thing);
    expect([koala.update(), koala.update()]).toEqual([null, null]);
    expect(table.take()).toEqual(["I koala 350 65", "I koala 350 65"]);
    expect(table.calls.filter((call) => call.method === "loadImage")).toEqual([
      { method: "loadImage", path: "images/koala.png" },
    ]);
  });

  test("move adds to the position", () => {
    const koala = new VisibleThing("koala", 350, 65);
    koala.move(5, -7);
    koala.update();
    expect(table.take()).toEqual(["I koala 355 58"]);
  });

  test.each([
    [100, 200, true],
    [140, 220, true],
    [99, 210, false],
    [141, 210, false],
    [120, 199, false],
    [120, 221, false],
  ])("isOver(%i, %i) is %s", (x, y, expected) => {
    expect(new VisibleThing("a_40x20", 100, 200).isOver(x, y)).toBe(expected);
  });

  test.each([
    ["inside", "b_4x4", 110, 205, true],
    ["crossing", "b_4x90", 110, 170, true],
    ["touching at a corner", "b_10x10", 140, 220, true],
    ["a pixel to the left", "b_10x10", 89, 205, false],
    ["a pixel above", "b_10x10", 110, 189, false],
  ])("another thing %s", (_, name, x, y, expected) => {
    const [a, b] = [new VisibleThing("a_40x20", 100, 200), new VisibleThing(name, x, y)];
    expect([a.isOver(b), b.isOver(a)]).toEqual([expected, expected]);
  });
});
