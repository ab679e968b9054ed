import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { temporaryIn } from "./system";

export const root = join(__dirname, "../..");
export const art = (file) => readFileSync(join(root, "assets/images", file));

const made: string[] = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder that holds `files`, and is removed after the test file has run. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "escape-room-test-"));
  made.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function svg(width, height, fill = "teal") {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${fill}"/></svg>`;
}

/** An environment in which `play` finds no browser to open. */
export const headless = () => ({
  ...process.env,
  BROWSER: "none",
  ...temporaryIn(scratch()),
});

/** Runs the built command line. */
export function cli(args: string[], cwd = root) {
  const options = { cwd, encoding: "utf8", env: headless(), maxBuffer: 1 << 26 } as const;
  return spawnSync(process.execPath, [join(root, "dist/cli.js"), ...args], options);
}

/** Exports a room, and returns the page's path. */
export function exported(room: string) {
  const page = join(scratch(), "game.html");
  const { status, stderr } = cli(["export", room, "--out", page]);
  if (status !== 0) throw new Error(stderr);
  return page;
}
