import { exportGame } from "../export/exportPage";
import { scormObstacle, scormPackage } from "../export/scormPackage";
import { shrinkPhotos } from "../export/shrinkPhotos";
import { formatProblem, isError } from "../room/problems/problem";
import { InputError } from "./InputError";
import { openGame } from "./openGame";
import { readPlayerFiles } from "./packageFiles";
import { shrinkPhoto } from "./shrinkPhoto";
import { refuseOwnFile, writeOutput } from "./writeOutput";

export interface ExportOptions {
  readonly out: string;
  readonly scorm?: boolean;
  readonly force?: boolean;
}

export async function exportCommand(
  room: string,
  { out, scorm = false, force = false }: ExportOptions,
): Promise<void> {
  if (scorm && /\.html?$/i.test(out))
    throw new InputError(`A SCORM package is a zip. Write --out ${out.replace(/\w+$/, "zip")}.`);
  const reading = await openGame(room);
  refuseOwnFile(out, room, reading);
  for (const problem of reading.problems) console.error(formatProblem(problem));
  if (reading.problems.some(isError)) throw new InputError("Nothing was exported.");
  const obstacle = scorm ? scormObstacle(reading.game) : null;
  if (obstacle !== null) throw new InputError(`${room}: ${obstacle}`);
  const page = exportGame(await shrinkPhotos(reading, shrinkPhoto), readPlayerFiles(), { scorm });
  writeOutput(out, scorm ? scormPackage(page, reading.game) : page, force);
  console.log(`Wrote ${out}`);
}
