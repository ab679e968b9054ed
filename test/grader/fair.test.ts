import { ALL_CHECKS } from "../../src/grader/checks/all";
import { grade, solution } from "../support/submissions";

test.each(["online", "offline"])("the %s checks are worth 20 points", (half) => {
  const checks = ALL_CHECKS.filter((check) => check.half === half);
  expect(checks.reduce((sum, { points }) => sum + points, 0)).toBe(20);
});

const MOVE = "this.move(mouseX - this.oldMouseX, mouseY - this.oldMouseY);";
const LOOP = "for (const thing of this.allThings) {\n      const action";

const READINGS = {
  "the reference": [],
  "edges and touching do not count": [["VisibleThing", /<=/g, "<"]],
  "only the top and left edges count": [["VisibleThing", /<= (right|bottom)/g, "< $1"]],
  "moving on the press frame": [["DraggableThing", "this.isDragging = true;", `$& ${MOVE}`]],
  "not moving on the release frame": [["DraggableThing", MOVE, "if (mousePressed) $&"]],
  "a new thing waits for the next frame": [
    ["EscapeRoom", LOOP, "for (const thing of [...this.allThings]) { const action"],
  ],
  "inactive things are skipped": [
    [
      "EscapeRoom",
      LOOP,
      "for (const thing of this.allThings) { if (!thing.isActive()) continue; const action",
    ],
  ],
  "lower-case things are removed in setup": [
    [
      "EscapeRoom",
      "this.loadRoom(this.roomFile);",
      "$& this.allThings = this.allThings.filter((t) => t.isActive());",
    ],
  ],
  "console.log in place of println": [
    ["Action", "println(this", "console.log(this"],
    ["EscapeRoom", /println\(/g, "console.log("],
  ],
  "other private names, even ones that the reference uses higher up": [
    ["Thing", /(this\.|private )active/g, "$1on"],
    ["ClickableThing", /mouseWasPressed/g, "active"],
    ["EscapeRoom", /allThings|backgroundImage|findThingByName/g, "my_$&"],
  ],
  "#private fields": [["DraggableThing", /(this\.)oldMouse|private oldMouse/g, "$1#old"]],
  "a helper added to a base class": [
    [
      "VisibleThing",
      "/** Moves this",
      "protected isUnder(x: number, y: number) { return this.isOver(x, y); } $&",
    ],
    ["ClickableThing", "this.isOver(", "this.isUnder("],
  ],
  "imports with extensions": [["Action", /from "(\.\/\w+)"/g, 'from "$1.js"']],
};

test.each(Object.entries(READINGS))("full marks: %s", async (_, edits) => {
  expect(await grade(solution(...edits))).toMatchObject({ score: 40, lessons: "", notes: "" });
});

test("a type error is reported and costs nothing", async () => {
  const { score, notes } = await grade(solution(["Thing", /^/, 'const n: number = "one";\n']));
  expect([score, notes]).toEqual([40, expect.stringMatching(/^Thing\.ts:1: type error.*'string'/)]);
});

test("processing.ts is ours, whether or not one was sent", async () => {
  const files = solution();
  expect((await grade({ ...files, "processing.ts": "not even code" })).score).toBe(40);
  delete files["processing.ts"];
  expect(await grade(files)).toMatchObject({ score: 40, notes: "" });
});

test("a student's own helper file is used", async () => {
  const files = solution(
    ["Thing", "this.NAME === name", "same(this.NAME, name)"],
    ["Thing", /^/, 'import { same } from "./lib/util";'],
  );
  const helper = { "lib/util.ts": "export const same = (a: string, b: string) => a === b;" };
  expect(await grade({ ...files, ...helper })).toMatchObject({ score: 40, notes: "" });
});
