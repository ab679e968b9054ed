import { createHash } from "node:crypto";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { exportPage } from "../export/exportPage";
import { formatProblem } from "../room/problem";
import { InputError } from "./InputError";
import { openInBrowser } from "./openInBrowser";
import { packagePath, readPlayerFiles } from "./packageFiles";
import { readGame } from "./readGame";

export async function playCommand(room: string | undefined): Promise<void> {
  const page = room === undefined ? packagePath("index.html") : writeTemporaryPage(room);
  await openInBrowser(pathToFileURL(page).href);
}

function writeTemporaryPage(room: string): string {
  const { bundle, problems } = readGame(room);
  for (const problem of problems) console.error(formatProblem(problem));
  // One page for each room, so that running the command again needs only a reload.
  const name = createHash("sha256").update(resolve(room)).digest("hex").slice(0, 12);
  const page = join(privateFolder(), `${name}.html`);
  writeFileSync(page, exportPage(bundle, readPlayerFiles()));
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
