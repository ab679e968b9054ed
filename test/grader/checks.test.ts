import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ENDINGS } from "../../src/grader/assignment";
import { ALL_CHECKS } from "../../src/grader/checks/all";
import { SIGHTS } from "../../src/grader/trial/sights";
import { root } from "../support/files";

const read = (path) => readFileSync(join(root, path), "utf8");

test.each(["online", "offline"])("the %s checks are worth 20 points", (half) => {
  const checks = ALL_CHECKS.filter((check) => check.half === half);
  expect(checks.reduce((sum, { points }) => sum + points, 0)).toBe(20);
});

test("each released number keeps its rule, and no number has two", () => {
  const rules = Object.fromEntries(
    ALL_CHECKS.map(({ number, half, of, title }) => [number, `${half}, ${of}: ${title}`]),
  );
  expect(rules).toMatchObject(JSON.parse(read("test/grader/released.json")));
  expect(Object.keys(rules)).toHaveLength(ALL_CHECKS.length);
});

test("a check builds only on earlier checks of its own class", () => {
  ALL_CHECKS.forEach(({ of, needs = [] }, index) => {
    const earlier = ALL_CHECKS.slice(0, index).filter((check) => check.of === of);
    expect(earlier.map(({ number }) => number)).toEqual(expect.arrayContaining(needs));
  });
});

test.each(Object.keys(ENDINGS))(
  "every check has cases in %s, each ending in a look",
  (language) => {
    const blind = ALL_CHECKS.filter(({ cases }) => {
      const run = cases.filter(({ only = language }) => only === language);
      return run.length === 0 || run.some(({ steps }) => !("expect" in steps.at(-1)));
    });
    expect(blind.map(({ number }) => number)).toEqual([]);
  },
);

describe("docs/checks.md", () => {
  const rowsUnder = (heading) =>
    read("docs/checks.md")
      .split(/^#+ /m)
      .find((section) => section.startsWith(heading))
      .match(/^\|.*/gm)
      .slice(2)
      .map((row) => row.split(/ *\| */).slice(1, -1));

  test("lists the checks as they are", () => {
    expect(rowsUnder("The checks")).toEqual(
      ALL_CHECKS.map(({ number, of, half, points, title }) => [
        number,
        of,
        half,
        `${points}`,
        title,
      ]),
    );
  });

  test("lists every sight", () => {
    expect(rowsUnder("Sights").map(([name]) => name)).toEqual(
      Object.keys(SIGHTS).map((name) => `\`${name}\``),
    );
  });
});
