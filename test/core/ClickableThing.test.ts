import { Action, ClickableThing, VisibleThing } from "../../src";
import { createTable } from "../support/table";

const action = new Action("What a cute stuffed koala!");
let table, koala;
beforeEach(() => {
  table = createTable();
  koala = new ClickableThing("koala", 100, 100, action);
});

describe("step 4", () => {
  test("is a VisibleThing, and is drawn when clicked", () => {
    expect(koala).toBeInstanceOf(VisibleThing);
    expect(table.update(koala, 110, 110, true)).toBe(action);
    expect(table.take()).toEqual(["I koala 100 100"]);
  });

  test("returns its action once per press", () => {
    const presses = [false, true, true, false, true];
    const results = presses.map((pressed) => table.update(koala, 110, 110, pressed));
    expect(results).toEqual([null, action, null, null, action]);
  });

  test("ignores a press beside it, even one that slides on", () => {
    expect(table.update(koala, 90, 110, true)).toBeNull();
    expect(table.update(koala, 110, 110, true)).toBeNull();
  });
});
