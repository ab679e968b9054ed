import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { placeOf, typed, typeScriptStarter } from "../support/starter";
import { gradePath, solution } from "../support/submissions";

const marksIn = ({ output }) => output.match(/^ {2}(pass|wait|FAIL) .*/gm) ?? [];

test("as it stands it builds cleanly and scores nothing", async () => {
  const folder = typeScriptStarter();
  expect(await gradePath(folder)).toMatchObject({ score: 0, notes: "" });
  expect(typed(folder, "npm run -s build")).toEqual({
    status: 0,
    output: "Built. Open or reload index.html.\n",
  });
  const { status, output } = typed(folder, "npm test");
  expect(status).toBe(1);
  expect(output).toContain("Online checks: 0 of 20");
  expect(output).toContain("The first to mend is 2.1");
});

test("with the solution it scores full marks, whatever the student's own tests do", async () => {
  const folder = typeScriptStarter(solution());
  const mine = typed(folder, "npm run test:mine");
  expect(mine).toMatchObject({ status: 0, output: expect.stringMatching(/Tests: +1 passed/) });
  expect(mine.output).not.toContain("WARN");

  for (const path of ["test/Thing.test.ts", "src/Action.test.ts"])
    writeFileSync(join(folder, path), `test("mine", () => expect(1).toBe(2));`);
  expect(typed(folder, "npm run test:mine -- Thing.test Action.test")).toMatchObject({
    status: 1,
    output: expect.stringMatching(/Tests: +2 failed/),
  });
  expect(await gradePath(folder)).toMatchObject({ score: 40, notes: "" });
  expect(typed(folder, "npm run build").status).toBe(0);
  expect(typed(folder, "npm test")).toMatchObject({
    status: 0,
    output: expect.stringContaining("Online checks: 20 of 20"),
  });
});

test("a type error fails the build with its place, and the page is still written", () => {
  const sources = solution(["Thing", "this.active = false", "this.active = 0"]);
  const folder = typeScriptStarter(sources);
  const { status, output } = typed(folder, "npm run -s build");
  expect(status).toBe(1);
  expect(output).toContain(`${placeOf(sources, "Thing.ts", "active = 0")}: type error`);
  expect(output).not.toContain("Built.");
  expect(existsSync(join(folder, "dist/game.js"))).toBe(true);
});

test("console.log appears as a sample, and at length for a check that is named", () => {
  const logs = `console.log("again"); console.log("again");
    for (let n = 1; n <= 20; n++) console.log("step", n);`;
  const folder = typeScriptStarter(solution(["VisibleThing", /update\(\).*/, `$& ${logs}`]));
  const all = typed(folder, "npm test").output;
  expect(all).toContain("Your output: again (2 times)");
  expect(all.match(/Your output/g).length).toBeLessThan(60);
  expect(all).not.toContain("step 20");
  expect(typed(folder, "npm test -- 4.2").output).toContain("Your output: step 20");
});

describe("with a constructor that throws", () => {
  const sources = solution(["ClickableThing", "this.action = action;", `$& JSON.parse("{");`]);
  const error = new RegExp(`SyntaxError.*${placeOf(sources, "ClickableThing.ts", "JSON")}`);
  let folder, all;
  beforeAll(() => {
    folder = typeScriptStarter(sources);
    all = marksIn(typed(folder, "npm test"));
  });

  test("a check in which the loader hides the error shows it", () => {
    const run = typed(folder, "npm test -- 3.6");
    expect(run.output).toContain("Problem loading file");
    expect(run.output).toMatch(error);
    expect(marksIn(run)).toEqual([expect.stringContaining("wait 3.6")]);
  });

  test.each([
    ["5.2", / 5\.2 /, 0],
    ["3", / 3\.\d+ /, 1],
    ["clickablething", / ClickableThing:/, 1],
    ["src/Thing.ts 2.1", / Thing:| 2\.1 /, 0],
  ])("npm test -- %s gives those verdicts of the whole run", (words, pattern, status) => {
    const run = typed(folder, `npm test -- ${words}`);
    expect(marksIn(run)).toEqual(all.filter((line) => pattern.test(line)));
    expect(marksIn(run)).not.toEqual([]);
    expect(run.status).toBe(status);
  });

  test.each([
    ["5.99", /no check, step or class "5.99".*5\.2 +DraggableThing: dragging/s],
    ["5.9", /5\.9 is an offline check/],
  ])("npm test -- %s is refused", (word, message) => {
    expect(typed(folder, `npm test -- ${word}`)).toEqual({
      status: 2,
      output: expect.stringMatching(message),
    });
  });
});
