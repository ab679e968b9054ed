// A second run of grade --all, into the folder of the first.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { FAULTS } from "../support/faults";
import { cli, root, scratch } from "../support/files";
import { editGradebook, READABILITY, tableIn, textIn } from "../support/gradebooks";
import { inFolder, solution } from "../support/submissions";

const [FAULT] = FAULTS["sliding on starts a drag"].typescript;
const [FINAL, COMMENT, ADJUSTMENT] = [
  "total out of 50",
  "comment (by a person)",
  "adjustment (by a person)",
];

const graded = scratch({
  ...inFolder("class/007/", solution()),
  ...inFolder("class/zoë/", solution(FAULT)),
});
beforeAll(() => expect(cli(["grade", "--all", "class"], graded).status).toBe(0));

function afterFirstRun() {
  const folder = scratch();
  cpSync(graded, folder, { recursive: true });
  const grades = join(folder, "grades");
  const again = (...flags) => cli(["grade", "--all", "class", ...flags], folder);
  const column = (heading, file = "gradebook.csv") =>
    tableIn(grades, file).map((row) => row[heading]);
  return { folder, grades, again, column };
}

test("grades only what changed, and replaces its own results", () => {
  const { folder, grades, again, column } = afterFirstRun();
  const before = readdirSync(grades);
  writeFileSync(join(folder, "class/zoë/DraggableThing.ts"), solution()["DraggableThing.ts"]);
  const { stderr } = again();
  expect(stderr).toContain("007: 40 of 40, unchanged\n");
  expect(stderr).toContain("zoë: 40 of 40\n");
  expect(column("total")).toEqual(["40", "40"]);
  expect(readdirSync(grades)).toEqual(before);
});

test("new points need no grading, and a dropped check does", () => {
  const { folder, again, column } = afterFirstRun();
  writeFileSync(join(folder, "r.yml"), "version: 1\npoints:\n  2.1: 10.5");
  expect(again("--rubric", "r.yml").stderr.match(/unchanged/g)).toHaveLength(2);
  expect(column("total out of 60")).toEqual(["50", "48.5"]);
  writeFileSync(join(folder, "r.yml"), "version: 1\npoints:\n  2.1: drop");
  expect(again("--rubric", "r.yml").stderr).not.toContain("unchanged");
  expect(column("total")).toEqual(["39.5", "38"]);
});

test.each([[[]], [["--force"]]])("keeps what was entered in a spreadsheet, with %j", (flags) => {
  const { grades, again, column } = afterFirstRun();
  const cells = {
    "007": {
      submission: "7",
      name: "7",
      [READABILITY]: "8,5",
      "seen by": "=me",
      [ADJUSTMENT]: "-2",
    },
    zoë: { total: "38,5", [FINAL]: "38,5", [COMMENT]: 'Très bien;\n"see me"', "seen by": "007" },
  };
  editGradebook(grades, cells, { delimiter: ";", encoding: "latin1" });
  const theirs = textIn(grades, "gradebook.csv");
  for (let run = 0; run < 2; run++) {
    expect(again(...flags).status).toBe(0);
    expect(column(READABILITY)).toEqual(["8.5", ""]);
    expect(column(FINAL)).toEqual(["46.5", "38.5"]);
    expect(column(COMMENT)).toEqual(["", 'Très bien;\n"see me"']);
    expect(column("seen by")).toEqual(["'=me", "007"]);
  }
  expect(textIn(grades, "earlier/gradebook.csv")).toBe(theirs);
  expect(textIn(grades, "feedback/zoë.txt")).toMatch(
    /Your mark: 38\.5 of 50[^]*Très bien[^]*FAIL 5\./,
  );
});

test("takes each change from the file that made it, and a blank erases nothing", () => {
  const { grades, again, column } = afterFirstRun();
  editGradebook(grades, {
    "007": { [READABILITY]: 5, [COMMENT]: "Old." },
    zoë: { [READABILITY]: 6 },
  });
  again();
  const later = { "007": { [COMMENT]: "-" }, zoë: { [READABILITY]: "", [ADJUSTMENT]: 1 } };
  editGradebook(grades, later, { as: "gradebook (1).csv" });
  editGradebook(grades, { "007": { [READABILITY]: 9 } });
  utimesSync(join(grades, "gradebook.csv"), 0, 0);
  for (let run = 0; run < 2; run++) {
    again();
    expect([column(READABILITY), column(COMMENT), column(FINAL)]).toEqual([
      ["9", "6"],
      ["", ""],
      ["49", "45.5"],
    ]);
  }
});

test("an old copy undoes no later correction, and a replaced mark is reported", () => {
  const { grades, again, column } = afterFirstRun();
  editGradebook(grades, { zoë: { [READABILITY]: 5 } });
  again();
  editGradebook(grades, { "007": { [READABILITY]: 3 } }, { as: "assistant.csv" });
  editGradebook(grades, { zoë: { [READABILITY]: 9 } });
  expect(again().stderr).toContain(`changes zoë's ${READABILITY} from "5" to "9"`);
  cpSync(join(grades, "assistant.csv"), join(grades, "gradebook-assistant.csv"));
  expect(again().stderr).toContain("1 of its marks had been changed elsewhere");
  expect(column(READABILITY)).toEqual(["3", "9"]);
});

test("says when the last run's rubric is left out, and sends feedback as it was edited", () => {
  const { folder, grades, again } = afterFirstRun();
  writeFileSync(join(folder, "r.yml"), "version: 1");
  again("--rubric", "r.yml");
  writeFileSync(join(grades, "feedback/007.txt"), "See me.");
  expect(again().stderr).toContain("an earlier run had --rubric r.yml");
  const sent = unzipSync(readFileSync(join(grades, "feedback.zip")));
  expect(String(Buffer.from(sent["007.txt"]))).toBe("See me.");
});

test("keeps the marks of a student who is missing from one download", () => {
  const { folder, grades, again, column } = afterFirstRun();
  editGradebook(grades, { zoë: { [READABILITY]: 7 } });
  rmSync(join(folder, "class/zoë"), { recursive: true });
  again();
  expect([column(READABILITY), column(FINAL)]).toEqual([
    ["", "7"],
    ["40", ""],
  ]);
  cpSync(join(graded, "class"), join(folder, "class"), { recursive: true });
  again();
  expect(column(FINAL)).toEqual(["40", "45.5"]);
});

test("a score that was typed over stays, and --force keeps a copy", () => {
  const { grades, again, column } = afterFirstRun();
  editGradebook(grades, { zoë: { total: 39, [READABILITY]: 7 } });
  const theirs = textIn(grades, "gradebook.csv");
  expect(again().stderr).toContain('gradebook.csv:3 has 39 under "total"');
  expect(textIn(grades, "gradebook.csv")).toBe(theirs);
  expect(column(READABILITY, "gradebook (2).csv")).toEqual(["", "7"]);
  again("--force");
  expect(textIn(grades, "earlier/gradebook.csv")).toBe(theirs);
  expect(column(FINAL)).toEqual(["40", "45.5"]);
});

test.each(["8/10", "11"])("a mark of %s stops the run before it grades", (mark) => {
  const { grades, again } = afterFirstRun();
  editGradebook(grades, { zoë: { [READABILITY]: mark } });
  expect(again("--force")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^grades.gradebook\.csv:3: ".+" under "read.*from 0 to 10.*\n$/),
  });
});

// The first release shared the points out differently, so its gradebook stays beside the new one.
test.each([
  ["results.first", "gradebook (2).csv"],
  ["results.v1", "gradebook.csv"],
])("the marks in a stored %s are carried on", (stored, newest) => {
  const { grades, again, column } = afterFirstRun();
  rmSync(grades, { recursive: true });
  cpSync(join(root, "test/fixtures/stored", stored), grades, { recursive: true });
  expect(again().status).toBe(0);
  expect(column(FINAL, newest)).toEqual(["49", "45.5"]);
});

test("a folder that cannot be written is reported before grading", () => {
  const { status, stderr } = afterFirstRun().again("--out", "class/007/Thing.ts/grades");
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^[^\n]*cannot write in it[^\n]*\n$/),
  ]);
});

test("a write that fails late, or a very long name, loses no result", () => {
  const { folder, grades, again } = afterFirstRun();
  cpSync(join(folder, "class/007"), join(folder, "class", "n".repeat(255)), { recursive: true });
  rmSync(join(grades, "most-failed.csv"));
  mkdirSync(join(grades, "most-failed.csv"));
  expect(again()).toMatchObject({ status: 1, stderr: expect.stringContaining("is a folder") });
  rmSync(join(grades, "most-failed.csv"), { recursive: true });
  const { status, stderr } = again();
  expect([status, stderr.match(/unchanged/g).length]).toEqual([0, 3]);
  expect(readdirSync(grades).filter((name) => name.endsWith(".json"))).toHaveLength(3);
});

test("an interrupted run has written what it had graded, and goes on from there", async () => {
  const students = [..."abcdef"].map((name) => inFolder(`class/${name}/`, solution()));
  const folder = scratch(Object.assign({}, ...students));
  const args = [join(root, "dist/cli.js"), "grade", "--all", "class"];
  const run = spawn(process.execPath, args, { cwd: folder });
  const closed = once(run, "close");
  const [, first] = /\] (\w):/.exec(String(await once(run.stderr, "data")));
  run.kill("SIGKILL");
  await closed;
  expect(JSON.parse(textIn(folder, `grades/${first}.json`)).score).toBe(40);
  expect(cli(args.slice(1), folder).stderr).toContain(`${first}: 40 of 40, unchanged`);
});
