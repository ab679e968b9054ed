import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { type FSWatcher, watch, watchFile } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { GAME_FOLDERS } from "../room/files/folder";
import { isGameFile } from "../room/names";
import { causeOf } from "../grader/causeOf";
import { diskFolder } from "./diskFolder";

const LOOPBACK = "127.0.0.1";
/** Editors save in several steps. */
const SETTLE_MS = 80;
const POLL_MS = 300;
const GAME_FOLDER = /^(images|sounds|languages|assets|rooms)$/i;

/** Serves the page that `build` makes, again after each change around `folder`. Returns its address. */
export async function serveWatched(folder: string, build: () => Promise<string>): Promise<string> {
  // Other sites in the browser can reach this port too, but cannot guess the path.
  const path = `/${randomBytes(8).toString("hex")}/`;
  const listeners = new Set<ServerResponse>();
  let page = versioned(await build());

  async function rebuild(): Promise<void> {
    try {
      page = versioned(await build());
    } catch (error) {
      console.error(causeOf(error));
    }
    for (const listener of listeners) listener.write(`data: ${page.version}\n\n`);
  }
  // One at a time, so that a slow build cannot finish after a later one.
  let building = Promise.resolve();
  watchAround(folder, () => (building = building.then(rebuild)));

  const server = createServer((request, response) => {
    if (request.url === path) {
      response
        .writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" })
        .end(page.html);
    } else if (request.url === `${path}versions`) {
      response
        .writeHead(200, { "content-type": "text/event-stream" })
        .write(`data: ${page.version}\n\n`);
      listeners.add(response.on("close", () => listeners.delete(response)));
    } else {
      response.writeHead(404).end();
    }
  }).listen(0, LOOPBACK);
  await once(server, "listening");
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${path}`;
}

function versioned(html: string): { html: string; version: string } {
  const version = createHash("sha256").update(html).digest("hex");
  const script = `new EventSource("versions").onmessage = ({ data }) => data === "${version}" || location.reload();`;
  return { version, html: html.replace("</head>", `<script>${script}</script></head>`) };
}

/** Watches are set afresh after each change, because a folder may have been made or replaced. */
function watchAround(folder: string, onChange: () => void): void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;

  function changed(_event: string, file: string | null): void {
    // Only a game's own files and folders: a log of this command may be written here too.
    if (file !== null && !isGameFile(file) && !GAME_FOLDER.test(file)) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      setWatches();
      onChange();
    }, SETTLE_MS);
  }

  function setWatches(): void {
    for (const watcher of watchers) watcher.close();
    watchers = ["..", ...GAME_FOLDERS].flatMap((place) => {
      try {
        return [watch(diskFolder(folder).describe(place), changed).on("error", () => {})];
      } catch {
        return [];
      }
    });
  }
  setWatches();
  // A watch follows a folder that is moved away, and ends with one that is deleted. This keeps to the path.
  watchFile(folder, { interval: POLL_MS }, (now, before) => {
    if (now.ino !== before.ino || now.birthtimeMs !== before.birthtimeMs) changed("rename", null);
  });
}
