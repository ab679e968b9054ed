import { isZip } from "../project/layout";
import type { Reading } from "../room/readGame";
import { readGameFrom } from "./readGame";

/** Reads a game from a room, a folder or a zip. The zip library is loaded only for a zip. */
export async function openGame(path: string): Promise<Reading> {
  return isZip(path)
    ? (await import("./readZippedGame.js")).readZippedGame(path)
    : readGameFrom(path);
}
