// Installs the package elsewhere, globally, from `npm pack` and from git, and runs its commands.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const root = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "escape-room-package-"));
const env = { ...process.env, BROWSER: "none", npm_config_allow_git: "all" };
const run = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

const CONSUMER = `import { Action, ClickableThing, Thing, createMockP5 } from "p5-escape-room";
const mock = createMockP5();
Thing.setProcessing(mock.processing);
mock.setMouse(1, 1, true);
new ClickableThing("a", 0, 0, new Action("clicked")).update()?.act([]);
`;

function check(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run(`npm install "${source}"`, folder);
  const command = (args) => run(`npx --no -- escape-room ${args}`, folder);
  assert.match(command("--version"), /^\d+\.\d+\.\d+/);
  assert.match(command("play"), /index\.html/);
  assert.match(command("export node_modules/p5-escape-room/rooms/computerCenter.room"), /Wrote/);
  command("new game");
  assert.match(command("check game --graph chart.svg"), /no dead ends/);
  assert.match(command(`grade "${join(root, "src/core")}"`), /Total: 40 of 40/);

  const solved = (project, option, solution) => {
    command(`starter ${project} ${option}`);
    cpSync(join(root, solution), join(folder, project, "src"), { recursive: true });
    assert.match(run("npm test", join(folder, project)), /Online checks: 20 of 20/);
  };
  solved("students", "", "src/core");
  assert.match(run("npm run test:mine 2>&1", join(folder, "students")), /Tests: +1 passed/);
  solved("java-students", "--java", "src/java/reference");
  assert.match(command("gradescope"), /Wrote/);

  writeFileSync(join(folder, "use.mts"), CONSUMER);
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  run(`node "${tsc}" --strict --module node20 use.mts`, folder);
  assert.equal(run("node use.mjs", folder), "clicked\n");
  console.log(`The package works when installed from ${name}.`);
}

function checkGlobal() {
  const [clone, prefix] = ["clone", "global"].map((name) => join(scratch, name));
  run(`git clone --quiet "${root}" "${clone}"`);
  run(`npm install -g --prefix "${prefix}" .`, clone);
  const command = join(prefix, process.platform === "win32" ? "" : "bin", "escape-room");
  assert.match(run(`"${command}" grade src/core`, clone), /Total: 40 of 40/);
  console.log("The command works when installed globally from a fresh clone.");
}

try {
  checkGlobal();
  run(`npm pack --pack-destination "${scratch}"`, root);
  check("a tarball", join(scratch, readdirSync(scratch)[0]));
  check("git", `git+${pathToFileURL(root)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
