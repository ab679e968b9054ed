import { FAULTS } from "../support/faults";
import { grade, solution } from "../support/submissions";

const withFault = (name, ...edits) => grade(solution(...FAULTS[name].typescript, ...edits));

test("faults that stop the game score below those that leave it playing", async () => {
  const stopping = [
    await withFault("drop() never fires"),
    await withFault("Action never activates"),
  ];
  const playing = [
    await withFault("a stray line of output in act()"),
    await withFault("each thing is updated twice"),
  ];
  for (const { failed } of stopping) expect(failed).toContain("6.3");
  for (const { failed } of playing) expect(failed).not.toContain("6.3");
  const scores = (grades) => grades.map(({ score }) => score);
  expect(Math.max(...scores(stopping))).toBeLessThan(Math.min(...scores(playing)));
  for (const { causes } of [...stopping, ...playing]) expect(causes).toHaveLength(1);
});

test.each([
  "the window is on its side",
  "the background is drawn last",
  "draggable things are not drawn",
])("a game that cannot be seen is not won: %s", async (name) =>
  expect((await withFault(name)).failed).toContain("6.3"),
);

const NEVER_OVER = ["VisibleThing", /return this\.x <= x.*/, "return false;"];
const NEVER_DRAWN = ["VisibleThing", /Thing.getProcessing\(\).image.*/, ""];
const NEVER_ACTIVATED = ["Thing", /( activate\(\): void {)[^}]*/, "$1"];
const [NO_DROP] = FAULTS["drop() never fires"].typescript;

// A check that fails among our classes is tried again among the student's own.
test.each([
  ["5.6", "a drop anywhere counts", NO_DROP],
  ["5.13", "an inactive target counts", NO_DROP],
  ["5.10", "sliding on starts a drag", ["VisibleThing", /this\.[xy] \+= d[xy];/g, ""]],
  ["5.11", "sliding on starts a drag", NEVER_OVER],
  ["2.3", "the background is drawn last", NEVER_DRAWN],
  ["6.2", "nothing is removed", NEVER_DRAWN],
  ["6.5", "Action never activates", ["Thing", "this.active = false;", ""]],
  ["6.6", "inactive things are skipped, and never removed", NEVER_ACTIVATED],
  ["6.7", "removing before updating", NEVER_ACTIVATED],
])("%s does not pass because another class's fault hides that %s", async (number, name, hiding) => {
  expect((await withFault(name, hiding)).failed).toContain(number);
});

test("the inheritance chain is checked", async () => {
  const { causes, lessons } = await grade(
    solution(
      ["DraggableThing", /^/, 'import { ClickableThing } from "./ClickableThing";'],
      ["DraggableThing", "extends VisibleThing", "extends ClickableThing"],
    ),
  );
  expect(causes).toEqual(["5.1"]);
  expect(lessons).toContain('Expected: "VisibleThing"\nHappened: "ClickableThing"');
});

test("classes that work alone but not together lose points", async () => {
  const { failed, lessons } = await grade(
    solution(["ClickableThing", /mouseWasPressed/g, "active"]),
  );
  expect(failed).toEqual(["6.3", "6.10"]);
  expect(lessons).toMatch(/in place of your Thing or ClickableThing/);
});

test("a failure shows the frames, what was expected and what happened", async () => {
  const { lessons } = await withFault("sliding on clicks");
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
  expect(failed).toEqual(["3.6"]);
});

test("an endless loop still shows the frames", async () => {
  const { lessons } = await grade(
    solution(["DragAndDroppableThing", "this.deactivate();", "for (;;);"]),
  );
  expect(lessons).toMatch(/1: \(150, 220\) up[^]*ran out of time/);
});
