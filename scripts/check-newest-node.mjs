// Runs the built commands on the newest Node: the one that NEWEST_NODE names, or conda-forge's.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const root = join(import.meta.dirname, "..");
const scratch = mkdtempSync(join(tmpdir(), "escape-room-node-"));

function installNode() {
  const folder = join(scratch, "node");
  const args = [
    "create",
    "-yq",
    "-p",
    folder,
    "--override-channels",
    "-c",
    "conda-forge",
    "nodejs",
  ];
  execFileSync("micromamba", args, { stdio: "inherit" });
  return join(folder, "bin/node");
}

function check(node) {
  function run(args, cwd = scratch) {
    const { status, stdout, stderr, error } = spawnSync(node, args, { cwd, encoding: "utf8" });
    assert.equal(status, 0, `node ${args.join(" ")}\n${error ?? stdout + stderr}`);
    assert.doesNotMatch(stderr, /\(node:\d+\)/, "Node printed a warning.");
    return stdout;
  }
  const command = (...args) => run([join(root, "dist/cli.js"), ...args]);
  const copy = (from, to) => cpSync(join(root, from), join(scratch, to), { recursive: true });

  assert.match(command("check", join(root, "rooms/lighthouse")), /no dead ends/);
  assert.match(command("export", join(root, "rooms/lighthouse")), /Wrote/);
  copy("src/core", "class/ada");
  copy("src/java/reference", "class/ben");
  assert.match(command("grade", "class/ada"), /Total: 40 of 40/);
  assert.match(command("grade", "--all", "class"), /Mean score: 40\.0/);
  assert.ok(existsSync(join(scratch, "grades/report.html")));

  command("starter", "students");
  copy("src/core", "students/src");
  symlinkSync(join(root, "node_modules"), join(scratch, "students/node_modules"), "junction");
  assert.match(run(["tools/tasks.js", "test"], join(scratch, "students")), /20 of 20/);
  console.log(`The commands work on Node ${run(["--version"]).trim()}.`);
}

try {
  check(process.env.NEWEST_NODE ? resolve(process.env.NEWEST_NODE) : installNode());
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
