import { createHash } from "node:crypto";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { exportPage } from "../export/exportPage";
import { bundleGame } from "../export/gameBundle";
import { shrinkPhotos } from "../export/shrinkPhotos";
import { isZip } from "../project/layout";
import type { Reading } from "../room/readGame";
import { InputError } from "./InputError";
import { openGame } from "./openGame";
import { openInBrowser } from "./openInBrowser";
import { packagePath, readPlayerFiles } from "./packageFiles";
import { findRoom, readGameFrom } from "./readGame";
import { serveWatched } from "./serveWatched";
import { shrinkPhoto } from "./shrinkPhoto";

export interface PlayOptions {
  readonly watch?: boolean;
}

export async function playCommand(room: string | undefined, { watch }: PlayOptions): Promise<void> {
  if (watch) {
    if (isZip(room ?? ""))
      throw new InputError(`${room}: a zip cannot be watched. Unpack it first.`);
    // The working folder may be the very one that gets replaced.
    const start = resolve(findRoom(room ?? packagePath("rooms", "computerCenter.room")));
    await openInBrowser(
      await serveWatched(dirname(start), async () => (await buildPage(readGameFrom(start))).html),
    );
    console.log("The page reloads whenever you save. Press Ctrl+C to stop.");
  } else {
    const page = room === undefined ? packagePath("index.html") : await writeTemporaryPage(room);
    await openInBrowser(pathToFileURL(page).href);
  }
}

/** The page shows the game's problems too, even if they keep it from being played. */
async function buildPage(reading: Reading): Promise<{ html: string; isPlayable: boolean }> {
  const bundle = bundleGame(await shrinkPhotos(reading, shrinkPhoto));
  for (const problem of bundle.problems) console.error(problem);
  return { html: exportPage(bundle, readPlayerFiles()), isPlayable: bundle.isPlayable };
}

async function writeTemporaryPage(room: string): Promise<string> {
  const { html, isPlayable } = await buildPage(await openGame(room));
  if (!isPlayable) process.exitCode = 1;
  // One page for each room, so that running the command again needs only a reload.
  const name = createHash("sha256").update(resolve(room)).digest("hex").slice(0, 12);
  const page = join(privateFolder(), `${name}.html`);
  writeFileSync(page, html);
  return page;
}

function privateFolder(): string {
  const { uid } = userInfo();
  const folder = join(tmpdir(), `escape-room-${uid}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (uid >= 0 && statSync(folder).uid !== uid)
    throw new InputError(`${folder} belongs to another user.`);
  return folder;
}
