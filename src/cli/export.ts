import { exportPage } from "../export/exportPage";
import { bundleGame } from "../export/gameBundle";
import { formatProblem, isError } from "../room/problem";
import { InputError } from "./InputError";
import { readPlayerFiles } from "./packageFiles";
import { readGameFrom } from "./readGame";
import { refuseOwnFile, writeOutput } from "./writeOutput";

export interface ExportOptions {
  readonly out: string;
  readonly force?: boolean;
}

export function exportCommand(room: string, { out, force = false }: ExportOptions): void {
  const reading = readGameFrom(room);
  refuseOwnFile(out, reading);
  for (const problem of reading.problems) console.error(formatProblem(problem));
  if (reading.problems.some(isError)) throw new InputError("Nothing was exported.");
  writeOutput(out, exportPage({ ...bundleGame(reading), problems: [] }, readPlayerFiles()), force);
  console.log(`Wrote ${out}`);
}
