import { Thing } from "../../src";
import { createTable } from "../support/table";

class Subclass extends Thing {
  static processingSeen() {
    return Thing.getProcessing();
  }
}

describe("step 3", () => {
  test("getProcessing explains itself until setProcessing, then returns what was set", () => {
    expect(() => Subclass.processingSeen()).toThrow("setProcessing");
    const { processing } = createTable();
    expect(Subclass.processingSeen() === processing).toBe(true);
  });

  test("has exactly its name", () => {
    const answers = ["key", "Key", "ke", "keys"].map((name) => new Thing("key").hasName(name));
    expect(answers).toEqual([true, false, false, false]);
  });

  test("starts active, and can be switched off and on", () => {
    const thing = new Thing("key");
    expect(thing.isActive()).toBe(true);
    thing.deactivate();
    thing.deactivate();
    expect(thing.isActive()).toBe(false);
    thing.activate();
    thing.activate();
    expect(thing.isActive()).toBe(true);
  });

  test("update returns null", () => {
    expect(new Thing("key").update()).toBeNull();
  });
});
