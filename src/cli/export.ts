import { resolve } from "node:path";
import { exportPage } from "../export/exportPage";
import { bundleGame } from "../export/gameBundle";
import { formatProblem, isError } from "../room/problem";
import { InputError } from "./InputError";
import { readPlayerFiles } from "./packageFiles";
import { readGameFrom } from "./readGame";
import { writeOutput } from "./writeOutput";

export interface ExportOptions {
  readonly out: string;
  readonly force?: boolean;
}

export function exportCommand(room: string, { out, force = false }: ExportOptions): void {
  const reading = readGameFrom(room);
  const sources = [
    ...reading.roomPaths,
    ...[...reading.pictures, ...reading.sounds].map(({ path }) => path),
  ];
  if (sources.some((path) => resolve(path) === resolve(out))) {
    throw new InputError(
      `${out} is one of the game's own files. Give --out a name such as game.html.`,
    );
  }
  for (const problem of reading.problems) console.error(formatProblem(problem));
  if (reading.problems.some(isError)) throw new InputError("Nothing was exported.");
  writeOutput(out, exportPage({ ...bundleGame(reading), problems: [] }, readPlayerFiles()), force);
  console.log(`Wrote ${out}`);
}
