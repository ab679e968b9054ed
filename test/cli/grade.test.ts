import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { FAULTS } from "../support/faults";
import { cli, root, scratch } from "../support/files";
import { inFolder, solution } from "../support/submissions";
import { lendModules, testOnPosix } from "../support/system";

const [OFFLINE_FAULT] = FAULTS["sliding on starts a drag"].typescript;
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

describe("grade", () => {
  test("prints the steps, and writes Gradescope's format without giving away the offline half", () => {
    const folder = scratch(inFolder("work/", solution(OFFLINE_FAULT)));
    const { status, stdout } = cli(["grade", "work", "--out", "results.json"], folder);
    expect(status).toBe(0);
    expect(stdout.match(/^Step \d/gm)).toEqual(["Step 2", "Step 3", "Step 4", "Step 5", "Step 6"]);
    expect(stdout).toMatch(/Total: 38\.5 of 40\n.*readability.*person/);

    const { score, output, tests } = readJson(folder, "results.json");
    const maximum = (visibility) =>
      tests
        .filter((test) => test.visibility === visibility)
        .reduce((sum, test) => sum + test.max_score, 0);
    expect([score, maximum("visible"), maximum("after_due_date")]).toEqual([38.5, 20, 20]);
    expect(output).toMatch(/^Online checks: 20 of 20\n[^\n]*readability[^\n]*$/);
    expect(tests.find((test) => test.status === "failed")).toMatchObject({
      score: 0,
      output_format: "text",
    });
  });

  test("finished work beats an untouched skeleton, and a whole class is told of --all", () => {
    const folder = scratch(inFolder("one/final/", solution()));
    cli(["starter", "one/first"], folder);
    expect(cli(["grade", "one"], folder)).toMatchObject({
      stdout: expect.stringContaining("Total: 40 of 40"),
      stderr: expect.stringContaining("add --all"),
    });
  });

  test("--online runs that half alone", () => {
    const { stdout } = cli(["grade", scratch(solution(OFFLINE_FAULT)), "--online"]);
    expect(stdout).toContain("Online checks: 20 of 20");
    expect(stdout).not.toMatch(/offline/i);
  });

  test("a path that is not there is the user's fault, not a zero", () => {
    expect(cli(["grade", "nobody"], scratch())).toMatchObject({ status: 1, stdout: "" });
  });
});

describe("grade --all", () => {
  const submissions = () =>
    scratch({
      ...inFolder("class/a/", solution()),
      ...inFolder('class/=1+1;@b,"c"/', solution(OFFLINE_FAULT)),
      "class/a.zip": "damaged",
      "class/roster.txt": "",
    });

  test("writes a result each, an inert gradebook, and what was most often failed", () => {
    const folder = submissions();
    const { status, stdout, stderr } = cli(["grade", "--all", "class"], folder);
    expect(status).toBe(0);
    expect(stderr).toMatch(/Passed over roster\.txt[^]*\[3\/3\]/);
    expect(stdout).toContain("2 of 3: 5.");
    const results = readdirSync(join(folder, "grades")).filter((name) => name.endsWith(".json"));
    expect(results).toEqual(['=1+1;@b,"c".json', "a #2.json", "a.json"]);
    const rows = readFileSync(join(folder, "grades/gradebook.csv"), "utf8").split("\r\n");
    expect(rows[1]).toMatch(/^"'=1\+1;'@b,""c""",20,18\.5,38\.5,40,,/);
    expect(rows[2]).toMatch(/^"a",20,20,40,40,/);
    expect(rows[3]).toMatch(/^"a #2",0,0,0,40,/);
  });

  test("gives the whole game a column after the released ones, and other classes their points", () => {
    const folder = scratch({
      ...inFolder("class/right/", solution()),
      ...inFolder("class/stuck/", solution(...FAULTS["drop() never fires"].typescript)),
    });
    cli(["grade", "--all", "class"], folder);
    const [headings, right, stuck] = readFileSync(join(folder, "grades/gradebook.csv"), "utf8")
      .split("\r\n")
      .map((row) => row.replace(/["\uFEFF]/g, "").split(","));
    expect(headings.join()).toBe(
      "submission,online,offline,total,out of,readability (by a person),Thing,Action,VisibleThing," +
        "ClickableThing,DraggableThing,DragAndDroppableThing,EscapeRoom,notes,whole game," +
        "name,id,email,late,days late,percent off,total out of 50,readability in parts," +
        "adjustment (by a person),comment (by a person),edition",
    );
    const lower = headings.filter((_, column) => Number(stuck[column]) < Number(right[column]));
    expect(lower).toEqual([
      "online",
      "offline",
      "total",
      "DraggableThing",
      "whole game",
      "total out of 50",
    ]);
  });

  testOnPosix("loses nothing by being suspended", async () => {
    const students = [..."abcdef"].map((name) => inFolder(`class/${name}/`, solution()));
    const folder = scratch(Object.assign({}, ...students));
    const args = [join(root, "dist/cli.js"), "grade", "--all", "class"];
    const run = spawn(process.execPath, args, { cwd: folder, detached: true });
    const closed = once(run, "close");
    await once(run.stderr, "data");
    process.kill(-run.pid, "SIGSTOP");
    // A whole run of the same class outlasts the limit on any one case.
    const meanwhile = cli(["grade", "--all", "class", "--out", "meanwhile"], folder);
    process.kill(-run.pid, "SIGCONT");
    expect(await closed).toEqual([0, null]);
    expect(meanwhile.stdout).toContain("No check was failed.");
    const gradebook = (out) => readFileSync(join(folder, out, "gradebook.csv"), "utf8");
    expect(gradebook("grades")).toBe(gradebook("meanwhile"));
  });

  test("keeps a gradebook that the instructor has edited", () => {
    const folder = submissions();
    cli(["grade", "--all", "class"], folder);
    writeFileSync(join(folder, "grades/gradebook.csv"), "with readability points");
    expect(cli(["grade", "--all", "class"], folder).stderr).toContain("gradebook (2).csv");
    expect(readFileSync(join(folder, "grades/gradebook.csv"), "utf8")).toBe(
      "with readability points",
    );
  });
});

testOnPosix("the Gradescope upload grades in Gradescope's layout", () => {
  const built = scratch();
  expect(cli(["gradescope"], built).status).toBe(0);
  const zip = readFileSync(join(built, "autograder.zip"));
  const files = unzipSync(zip);
  const modeOf = (name) => zip.readUInt32LE(zip.lastIndexOf(name) - 8) >>> 16;
  expect(["setup.sh", "run_autograder"].map(modeOf)).toEqual([0o100755, 0o100755]);

  const script = Buffer.from(files["dist/cli.js"]).toString();
  const libraries = new Set(script.match(/(?<=^\/\/ node_modules\/)(@[^/]+\/)?[^/]+/gm));
  expect(libraries).toContain("commander");
  expect([...libraries].filter((name) => !script.includes(`\n${name}\n\n`))).toEqual([]);

  const top = scratch({ ...inFolder("source/", files), ...inFolder("submission/", solution()) });
  lendModules(join(top, "source"));
  copyFileSync(join(top, "source/run_autograder"), join(top, "run_autograder"));
  chmodSync(join(top, "run_autograder"), 0o755);
  const run = () => (spawnSync(join(top, "run_autograder")), readJson(top, "results/results.json"));
  const finished = run();
  expect(finished.score).toBe(40);

  writeFileSync(join(top, "source/dist/cli.js"), "process.exit(0)");
  expect(run()).toMatchObject({ score: 0, tests: { length: finished.tests.length } });
});
