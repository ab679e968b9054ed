import { join } from "node:path";
import { root } from "../support/files";
import { describeJava } from "../support/java";
import { grade, gradePath, javaSolution, solution } from "../support/submissions";

const FULL_MARKS = { score: 40, lessons: "", notes: "" };
const independent = (name) => gradePath(join(root, "test/fixtures/solutions", name));

const MOVE = "this.move(mouseX - this.oldMouseX, mouseY - this.oldMouseY);";
const LOOP = /for \(const thing of this.allThings\) {(?=\s+const action)/;

/** Edits of the TypeScript reference, and of the Java one where they differ. */
const READINGS = {
  "the reference": [[]],
  "edges and touching do not count": [[["VisibleThing", /<=/g, "<"]]],
  "only the top and left edges count": [[["VisibleThing", /<= (right|bottom)/g, "< $1"]]],
  "moving on the press frame": [[["DraggableThing", "isDragging = true;", `$& ${MOVE}`]]],
  "not moving on the release frame": [
    [["DraggableThing", /(this\.)?move\(/, "if (mousePressed) $&"]],
  ],
  "a new thing waits for the next frame": [
    [["EscapeRoom", LOOP, "for (const thing of [...this.allThings]) {"]],
    [["EscapeRoom", "i = 0; i < allThings.size()", "i = 0, size = allThings.size(); i < size"]],
  ],
  "inactive things are skipped": [
    [["EscapeRoom", LOOP, "$& if (!thing.isActive()) continue;"]],
    [["EscapeRoom", "Action action =", "if (!allThings.get(i).isActive()) continue; $&"]],
  ],
  "lower-case things are removed in setup": [
    [["EscapeRoom", /(loadRoom\(.*;)([^]*\n)(.*(filter|removeIf).*)/, "$1 $3 $2 $3"]],
  ],
  "another way to print": [
    [
      ["Action", "println(this", "console.log(this"],
      ["EscapeRoom", /println\(/g, "console.log("],
    ],
    [["Action", "println(message)", 'printf("%s%n", message)']],
  ],
  "other private names, even ones that the reference uses higher up": [
    [
      ["Thing", /(this\.|private )active|isActive(?!\()/g, "$1on"],
      ["ClickableThing", /mouseWasPressed/g, "active"],
      ["EscapeRoom", /allThings|backgroundImage|findThingByName/g, "my_$&"],
    ],
  ],
  "a helper added to a base class": [
    [
      [
        "VisibleThing",
        "/** Moves this",
        "protected isUnder(x: number, y: number) { return this.isOver(x, y); } $&",
      ],
      ["ClickableThing", "isOver(", "isUnder("],
    ],
    [
      [
        "VisibleThing",
        "/** Moves this",
        "protected boolean isUnder(int x, int y) { return isOver(x, y); } $&",
      ],
      ["ClickableThing", "isOver(", "isUnder("],
    ],
  ],
};

describe("full marks in TypeScript", () => {
  test.each(Object.entries(READINGS))("%s", async (_, [edits]) => {
    expect(await grade(solution(...edits))).toMatchObject(FULL_MARKS);
  });

  test.each([
    ["#private fields", ["DraggableThing", /(this\.)oldMouse|private oldMouse/g, "$1#old"]],
    ["imports with extensions", ["Action", /from "(\.\/\w+)"/g, 'from "$1.js"']],
  ])("%s", async (_, edit) => {
    expect(await grade(solution(edit))).toMatchObject(FULL_MARKS);
  });

  test.each(["plain-typescript", "library-typescript"])("the solution %s", async (name) => {
    expect(await independent(name)).toMatchObject(FULL_MARKS);
  });
});

describeJava("full marks in Java", () => {
  test.each(Object.entries(READINGS))("%s", async (_, [edits, javaEdits = edits]) => {
    expect(await grade(javaSolution(...javaEdits))).toMatchObject(FULL_MARKS);
  });

  test.each(["plain-java", "library-java", "modern-java"])("the solution %s", async (name) => {
    expect(await independent(name)).toMatchObject(FULL_MARKS);
  });
});

test("a type error is reported and costs nothing", async () => {
  const { score, notes } = await grade(solution(["Thing", /^/, 'const n: number = "one";\n']));
  expect([score, notes]).toEqual([40, expect.stringMatching(/^Thing\.ts:1: type error.*'string'/)]);
});

test("a missing import is not said to cost nothing", async () => {
  const { losers, lessons, notes } = await grade(solution(["Action", /^import { println.*/, ""]));
  expect(losers).toEqual(["Action"]);
  expect(lessons).toMatch(/println is not defined \(Action\.ts:\d+\)/);
  expect(notes).toMatch(/Cannot find name 'println'.*\n.*it may be why a check fails/);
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
