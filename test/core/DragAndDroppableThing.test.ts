import { Action, DragAndDroppableThing, DraggableThing, VisibleThing } from "../../src";
import { createTable } from "../support/table";

const action = new Action("Open sesame!");
let table, chest, key;
beforeEach(() => {
  table = createTable();
  chest = new VisibleThing("chest", 300, 300);
  key = new DragAndDroppableThing("key", 100, 100, chest, action);
});

function dragTo(thing, x, y) {
  table.update(thing, 100, 100, true);
  table.update(thing, x, y, true);
  return table.update(thing, x, y, false);
}

describe("step 5", () => {
  test("a drop on the target returns the action and deactivates both", () => {
    expect(key).toBeInstanceOf(DraggableThing);
    expect(dragTo(key, 260, 260)).toBe(action);
    expect([key.isActive(), chest.isActive()]).toEqual([false, false]);
  });

  test("a drop elsewhere does nothing", () => {
    expect(dragTo(key, 249, 300)).toBeNull();
    expect([key.isActive(), chest.isActive()]).toEqual([true, true]);
  });

  test("a drop on an inactive target does nothing", () => {
    chest.deactivate();
    expect(dragTo(key, 300, 300)).toBeNull();
    expect(key.isActive()).toBe(true);
  });

  test("a thing with no target never drops", () => {
    expect(dragTo(new DragAndDroppableThing("key", 100, 100, null, action), 300, 300)).toBeNull();
  });
});
