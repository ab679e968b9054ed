import { grade, solution } from "../support/submissions";

const OVERLAP = /return \(\n\s+other\.x <= right[^;]+;/;
const corners = (a, b) =>
  `[0, ${b}.image.width].some((dx) => [0, ${b}.image.height].some((dy) => ${a}.isOver(${b}.x + dx, ${b}.y + dy)))`;

const FAULTS = {
  "removing while iterating": [
    "EscapeRoom",
    /this\.allThings = this\.allThings\.filter.*/,
    "this.allThings.forEach((thing, i) => thing.isActive() || this.allThings.splice(i, 1));",
  ],
  "removing before updating": [
    "EscapeRoom",
    /(\/\/ An action may add[^]*?\n {4}}\n)(.*filter.*)/,
    "$2\n$1",
  ],
  "drop() with no drag": [
    "DraggableThing",
    "this.mouseWasPressed = mousePressed;",
    "if (!action && !mousePressed && this.mouseWasPressed) action = this.drop(); $&",
  ],
  "sliding on starts a drag": ["DraggableThing", "!this.mouseWasPressed && ", ""],
  "sliding on clicks": [
    "ClickableThing",
    "this.mouseWasPressed = mousePressed",
    "$& && this.isOver(mouseX, mouseY)",
  ],
  "the corner jumps to the pointer": [
    "DraggableThing",
    /this\.oldMouseX = mouseX;\s+this\.oldMouseY = mouseY;|super\(name, x, y\);/g,
    (found) =>
      found.startsWith("super")
        ? `${found} this.oldMouseX = x; this.oldMouseY = y;`
        : `if (this.isDragging && this.mouseWasPressed && this["held"]) { ${found} } this["held"] = this.isDragging;`,
  ],
  "a cross is missed": [
    "VisibleThing",
    OVERLAP,
    `return ${corners("this", "other")} || ${corners("other", "this")};`,
  ],
  "containment is missed": ["VisibleThing", OVERLAP, `return ${corners("this", "other")};`],
  "a one-pixel overlap is missed": ["VisibleThing", "other.x <= right", "other.x < right - 1"],
  "a one-pixel gap counts": ["VisibleThing", "other.y <= bottom", "other.y <= bottom + 1"],
  "names ignore case": [
    "Thing",
    "this.NAME === name",
    "this.NAME.toLowerCase() === name.toLowerCase()",
  ],
  "an action activates again and again": ["Action", "this.thing = null;\n    }\n  }\n}", "}}}"],
  "an empty message is dropped": ["Action", "this.message !== null", "this.message"],
  "the wrong folder of pictures": ["VisibleThing", "`images/", "`pictures/"],
  "moving before drawing": [
    "DraggableThing",
    /super\.update\(\);([^]*)return action;/,
    "$1 super.update(); return action;",
  ],
  "the target survives": ["DragAndDroppableThing", "this.target.deactivate();", ""],
  "setProcessing in every frame": [
    "EscapeRoom",
    "draw(): void {",
    "$& Thing.setProcessing(this.processing);",
  ],
};

test.each(Object.entries(FAULTS))("costs its own class alone: %s", async (_, edit) => {
  expect((await grade(solution(edit))).losers).toEqual([edit[0]]);
});

test("the inheritance chain is checked", async () => {
  const { failed, lessons } = await grade(
    solution(
      ["DraggableThing", /^/, 'import { ClickableThing } from "./ClickableThing";'],
      ["DraggableThing", "extends VisibleThing", "extends ClickableThing"],
    ),
  );
  expect(failed).toEqual(["inheritance"]);
  expect(lessons).toContain('Expected: "VisibleThing"\nHappened: "ClickableThing"');
});

test("classes that work alone but not together lose points", async () => {
  const { failed, lessons } = await grade(
    solution(["ClickableThing", /mouseWasPressed/g, "active"]),
  );
  expect(failed).toEqual(["a whole game", "all seven together"]);
  expect(lessons).toMatch(/in place of your Thing or ClickableThing/);
});

test("a failure shows the frames, what was expected and what happened", async () => {
  const { lessons } = await grade(solution(FAULTS["sliding on clicks"]));
  expect(lessons).toContain("1: (20, 20) up; 2: (20, 20) down; 3: (130, 220) down");
  expect(lessons).toContain("Expected: [null, null, null, null, null]");
  expect(lessons).toContain('Happened: [null, null, "the action", null, null]');
});

test.each([
  ["Thing.getProcessing().mouseIsPressed;", "PApplet.mouseIsPressed is outside the contract"],
  ["try { Thing.getProcessing().fill(0); } catch {}", "PApplet.fill is outside the contract"],
  ["mouseX.toFixed();", "The global mouseX is outside the contract"],
  ['require("p5");', 'Importing "p5" is outside the contract'],
])("%s is named as outside the contract", async (code, message) => {
  const { losers, lessons } = await grade(
    solution(["VisibleThing", "this.x += dx;", `$& ${code}`]),
  );
  expect(losers).toEqual(["VisibleThing"]);
  expect(lessons).toContain(message);
});

test("an error names its line", async () => {
  const { lessons } = await grade(solution(["Action", /^/, "type Gone = 1;\n\n\nnull.length;\n"]));
  expect(lessons).toMatch(/TypeError.*\(Action\.ts:4\)/);
});

test("debugging output costs at most one check, and an online one", async () => {
  const log = 'console.log("here");';
  const { failed } = await grade(
    solution(
      ["EscapeRoom", "draw(): void {", `$& ${log}`],
      ["Action", /^/, log],
      ["DraggableThing", "super.update();", `$& ${log}`],
    ),
  );
  expect(failed).toEqual(["updating things"]);
});

test("an endless loop still shows the frames", async () => {
  const { lessons } = await grade(
    solution(["DragAndDroppableThing", "this.deactivate();", "for (;;);"]),
  );
  expect(lessons).toMatch(/1: \(110, 210\) up[^]*ran out of time/);
});
