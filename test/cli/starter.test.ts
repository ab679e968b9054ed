import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OFFLINE_RULES } from "../../src/grader/checks/offline";
import { describeInBrowser, openGame } from "../support/browser";
import { playSixMoves, WON_BY_THE_SIXTH } from "../support/computerCenter";
import { cli, root, scratch } from "../support/files";
import { gradePath } from "../support/submissions";

function starter({ solved = false } = {}) {
  const folder = scratch();
  expect(cli(["starter", folder]).status).toBe(0);
  if (solved) cpSync(join(root, "src/core"), join(folder, "src"), { recursive: true });
  return folder;
}

function npm(folder, script) {
  // In place of the project's own `npm install`, which needs a network.
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  return spawnSync(`npm run ${script}`, { cwd: folder, shell: true, encoding: "utf8" });
}

test("as it stands it compiles cleanly and scores nothing", async () => {
  const folder = starter();
  expect(await gradePath(folder)).toMatchObject({ score: 0, notes: "" });
  expect(npm(folder, "test")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Online checks: 0 of 20"),
  });
});

test("with the solution copied in it scores full marks", async () => {
  const folder = starter({ solved: true });
  expect((await gradePath(folder)).score).toBe(40);
  expect(npm(folder, "test")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Online checks: 20 of 20"),
  });
});

test("holds no solution and no offline check", () => {
  const all = readdirSync(starter(), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
    .join("\n");
  const secrets = [
    "mouseWasPressed = mousePressed",
    "this.target.deactivate",
    "things.push(this",
    ".x += dx",
  ];
  const leaked = [...secrets, ...OFFLINE_RULES.map((rule) => rule.sentence)].filter((text) =>
    all.includes(text),
  );
  expect(leaked).toEqual([]);
  expect(all.includes("WARNING: Problem loading file")).toBe(true);
});

test("will not write into a folder that has files", () => {
  const folder = scratch({ "README.md": "mine" });
  expect(cli(["starter", folder]).status).toBe(1);
  expect(readdirSync(folder)).toEqual(["README.md"]);
});

describeInBrowser("the students' page", () => {
  const open = (folder) => (npm(folder, "build"), openGame(join(folder, "index.html")));

  test("is won with the solution copied in", async () => {
    const game = await open(starter({ solved: true }));
    expect(await playSixMoves(game)).toEqual(WON_BY_THE_SIXTH);
    expect(await game.messages()).toHaveLength(7);
    expect(game.faults).toEqual([]);
  });

  test("shows the first TODO, or a syntax error with its line", async () => {
    const alertOf = async (folder) => (await open(folder)).page.getByRole("alert").innerText();
    expect(await alertOf(starter())).toContain("TODO, step 2");
    const broken = starter();
    writeFileSync(join(broken, "src/Thing.ts"), "\nexport class {{");
    expect(await alertOf(broken)).toContain("src/Thing.ts:2");
  });
});
