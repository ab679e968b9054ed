import { exportGame } from "../export/exportPage";
import { shrinkPhotos } from "../export/shrinkPhotos";
import { formatProblem, isError } from "../room/problems/problem";
import { InputError } from "./InputError";
import { openGame } from "./openGame";
import { readPlayerFiles } from "./packageFiles";
import { shrinkPhoto } from "./shrinkPhoto";
import { refuseOwnFile, writeOutput } from "./writeOutput";

export interface ExportOptions {
  readonly out: string;
  readonly force?: boolean;
}

export async function exportCommand(
  room: string,
  { out, force = false }: ExportOptions,
): Promise<void> {
  const reading = await openGame(room);
  refuseOwnFile(out, room, reading);
  for (const problem of reading.problems) console.error(formatProblem(problem));
  if (reading.problems.some(isError)) throw new InputError("Nothing was exported.");
  writeOutput(out, exportGame(await shrinkPhotos(reading, shrinkPhoto), readPlayerFiles()), force);
  console.log(`Wrote ${out}`);
}
