import { exportGame } from "../../../export/exportPage";
import { shrinkPhotos } from "../../../export/shrinkPhotos";
import { zipGame } from "../../../project/zip";
import { formatProblem, isError } from "../../../room/problems/problem";
import { openDialog } from "../../dialog";
import { element } from "../../dom";
import { download } from "../../files";
import { DATA } from "../media/library";
import { shrinkPhoto } from "../media/redraw";
import type { Workbench } from "../Workbench";

const MOST_REASONS = 8;

export function saveZip({ project, snapshot }: Workbench): void {
  download(`${snapshot.reading.game.title}.zip`, "application/zip", zipGame(project.toFiles()));
}

/** Refuses just what `escape-room export` refuses. Returns whether there is a file. */
export async function saveExport({ snapshot: { reading } }: Workbench): Promise<boolean> {
  const errors = reading.problems.filter(isError).slice(0, MOST_REASONS);
  if (errors.length === 0)
    download(
      `${reading.game.title}.html`,
      "text/html",
      exportGame(await shrinkPhotos(reading, shrinkPhoto), DATA.player),
    );
  else
    openDialog(
      "Mend this to export",
      "",
      ...errors.map((error) => element("p", {}, formatProblem(error))),
    );
  return errors.length === 0;
}
