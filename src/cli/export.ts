import { resolve } from "node:path";
import { exportPage } from "../export/exportPage";
import { formatProblem, isError } from "../room/problem";
import { InputError } from "./InputError";
import { readPlayerFiles } from "./packageFiles";
import { readGame } from "./readGame";
import { writeOutput } from "./writeOutput";

export interface ExportOptions {
  readonly out: string;
  readonly force?: boolean;
}

export function exportCommand(room: string, { out, force = false }: ExportOptions): void {
  if (resolve(out) === resolve(room)) {
    throw new InputError(`${out} is the room itself. Give --out a name such as game.html.`);
  }
  const { bundle, problems } = readGame(room);
  for (const problem of problems) console.error(formatProblem(problem));
  if (problems.some(isError)) throw new InputError("Nothing was exported.");
  writeOutput(out, exportPage(bundle, readPlayerFiles()), force);
  console.log(`Wrote ${out}`);
}
