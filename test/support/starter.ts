import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli, scratch } from "./files";
import { lendModules } from "./system";

function starter(options, sources) {
  const folder = scratch();
  expect(cli(["starter", folder, ...options]).status).toBe(0);
  for (const [name, text] of Object.entries(sources))
    writeFileSync(join(folder, "src", name), text);
  return folder;
}

/** A students' project, with `sources` written over its skeletons. */
export function typeScriptStarter(sources = {}) {
  const folder = starter([], sources);
  lendModules(folder);
  return folder;
}

export const javaStarter = (sources = {}) => starter(["--java"], sources);

/** Runs a command line as a student types it, with no screen. */
export function typed(folder, command) {
  const env = { ...process.env, DISPLAY: "", JAVA_TOOL_OPTIONS: "-Djava.awt.headless=true" };
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: folder,
    shell: true,
    encoding: "utf8",
    env,
  });
  return { status, output: stdout + stderr };
}

/** "src/File.ts:line" of the first line that has `text`. */
export function placeOf(sources, name, text) {
  const index = sources[name].split("\n").findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`${name} has no ${text}`);
  return `src/${name}:${index + 1}`;
}
