import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { ProjectError } from "../project/layout";
import { possibleStarts, Project } from "../project/Project";
import { unzipGame } from "../project/zip";
import type { Reading } from "../room/readGame";
import { InputError, tryFile } from "./InputError";

/** Nothing is unpacked onto the disk. Problems name their files as "game.zip/rooms/start.room". */
export async function readZippedGame(path: string): Promise<Reading> {
  const zip = tryFile("read", path, () => readFileSync(path));
  try {
    const files = await unzipGame(zip);
    const [start = "", ...others] = possibleStarts(files);
    if (others.length > 0)
      throw new ProjectError(
        `Unpack it, and name the room that the game starts in, such as ${start}.`,
      );
    const inZip = (inner: string): string => `${basename(path)}/${inner}`;
    return new Project(
      new Map([...files].map(([inner, bytes]) => [inZip(inner), bytes])),
      inZip(start),
    ).read();
  } catch (error) {
    throw error instanceof ProjectError ? new InputError(`${path}: ${error.message}`) : error;
  }
}
