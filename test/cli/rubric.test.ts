import { readFileSync, writeFileSync } from "node:fs";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { cli, root, scratch } from "../support/files";
import { textIn } from "../support/gradebooks";
import { typed } from "../support/starter";
import { inFolder, solution } from "../support/submissions";
import { lendModules, testOnPosix } from "../support/system";

const STORED = join(root, "test/fixtures/stored/rubric.v1.yml");
const NO_EMPTY_NAME = ["Thing", "this.NAME = name;", 'this.NAME = name || "none";'];

test("the rubric's example check runs once its comment marks are gone", () => {
  const folder = scratch(inFolder("work/", solution()));
  expect(cli(["rubric"], folder).status).toBe(0);
  const text = textIn(folder, "rubric.yml").replace(/^# (?= |timeZone|deadline)/gm, "");
  writeFileSync(join(folder, "rubric.yml"), text);
  const { stdout } = cli(["grade", "work", "--rubric", "rubric.yml"], folder);
  expect(stdout).toMatch(/Step 7\..*\n +pass 7\.1[^]*Total: 41 of 41/);
  expect(cli(["rubric"], folder).status).toBe(1);
});

test("a check that the reference fails is the rubric's mistake, and nobody's score", () => {
  const text = textIn(STORED).replace("expect: true", "expect: false");
  const { status, stdout, stderr } = cli(
    ["grade", join(root, "src/core"), "--rubric", "r.yml"],
    scratch({ "r.yml": text }),
  );
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(
    /^r\.yml:20:5: item 1 of "ownChecks" fails on the reference[^]*Expected: false/,
  );
});

test("the starter has the rubric's points and online checks, and none of its offline ones", () => {
  const folder = scratch();
  expect(cli(["starter", folder, "--rubric", STORED]).status).toBe(0);
  expect(textIn(folder, "README.md")).toMatch(/\| 22 +\| Online[^]*\| 23 +\| Offline.*published/);
  expect(textIn(folder, "README.md") + textIn(folder, "tools/checks.json")).not.toMatch(
    /secret|top left corner is a click/,
  );
  lendModules(folder);
  for (const [name, text] of Object.entries(solution(NO_EMPTY_NAME)))
    writeFileSync(join(folder, "src", name), text);
  expect(typed(folder, "npm test").output).toMatch(
    /FAIL 7\.1[^]*Online checks: 21 of 22\nThe 6 points/,
  );
});

testOnPosix(
  "Gradescope grades by the rubric, and takes the penalty from its own time of sending",
  () => {
    const built = scratch();
    expect(cli(["gradescope", "--rubric", STORED], built).status).toBe(0);
    const top = scratch({
      ...inFolder("source/", unzipSync(readFileSync(join(built, "autograder.zip")))),
      ...inFolder("submission/", solution(NO_EMPTY_NAME)),
      "submission_metadata.json": '{ "created_at": "2020-03-08T22:00:00.365935-07:00" }',
    });
    lendModules(join(top, "source"));
    spawnSync("bash", [join(top, "source/run_autograder")]);
    const { score, output, tests } = JSON.parse(textIn(top, "results/results.json"));
    expect(score).toBe(35.2);
    expect(output).toContain("2 days late, which takes 20% off");
    expect(tests.find(({ number }) => number === "7.2").visibility).toBe("after_published");
  },
);
