// Builds, and builds again whenever a source file, room or picture changes.
import { spawnSync } from "node:child_process";
import { readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const root = join(import.meta.dirname, "..");
let watchers = [];
let timer;

function buildSoon() {
  clearTimeout(timer);
  timer = setTimeout(build, 100);
}

/** Watches each folder by itself: Node's recursive watch loses files that editors replace. */
function watchFolders() {
  for (const watcher of watchers) watcher.close();
  const tops = ["src", "rooms", "mazes", "assets"].map((name) => join(root, name));
  const below = tops
    .flatMap((top) => readdirSync(top, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name));
  watchers = [...tops, ...below].map((folder) => watch(folder, buildSoon));
}

function build() {
  watchFolders();
  const script = join(root, "scripts", "build.mjs");
  const { status } = spawnSync(process.execPath, [script, "--quick"], { stdio: "inherit" });
  const page = pathToFileURL(join(root, "index.html")).href;
  console.log(status === 0 ? `Built. Reload ${page}` : "The build failed. Waiting for a change.");
}

build();
