import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { exportPage } from "../export/exportPage";
import { formatProblem } from "../room/problem";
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
  const page = join(mkdtempSync(join(tmpdir(), "escape-room-")), "game.html");
  writeFileSync(page, exportPage(bundle, readPlayerFiles()));
  return page;
}
