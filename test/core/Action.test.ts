import { Action, Thing } from "../../src";
import { createTable } from "../support/table";

function hiddenThing() {
  const thing = new Thing("phone");
  thing.deactivate();
  return thing;
}

describe("step 3: messages", () => {
  test("prints its message each time", () => {
    const table = createTable();
    const action = new Action("Hello.");
    action.act([]);
    action.act([]);
    expect(table.take()).toEqual(["P Hello.", "P Hello."]);
  });

  test("a null message prints nothing, and an empty one an empty line", () => {
    const table = createTable();
    new Action(null).act([]);
    new Action("").act([]);
    expect(table.take()).toEqual(["P "]);
  });
});

describe("step 6: activating", () => {
  test("activates its thing and adds it to the end of the list, silently", () => {
    const table = createTable();
    const [first, phone] = [new Thing("first"), hiddenThing()];
    const things = [first];
    new Action(phone).act(things);
    expect(phone.isActive()).toBe(true);
    expect(things).toEqual([first, phone]);
    expect(table.take()).toEqual([]);
  });

  test("activates only once, but prints every time", () => {
    const table = createTable();
    const phone = hiddenThing();
    const action = new Action("Ring.", phone);
    const things = [];
    action.act(things);
    phone.deactivate();
    action.act(things);
    expect(phone.isActive()).toBe(false);
    expect(things).toHaveLength(1);
    expect(table.take()).toEqual(["P Ring.", "P Ring."]);
  });
});
