import { exportGame } from "../../export/exportPage";
import { zipGame } from "../../project/zip";
import { formatProblem, isError } from "../../room/problem";
import { openDialog } from "../dialog";
import { element } from "../dom";
import { download } from "../files";
import { DATA } from "./library";
import type { Workbench } from "./Workbench";

const MOST_REASONS = 8;

export function saveZip({ project, snapshot }: Workbench): void {
  download(`${snapshot.reading.game.title}.zip`, "application/zip", zipGame(project.toFiles()));
}

/** Refuses just what `escape-room export` refuses. Returns whether there is a file. */
export function saveExport({ snapshot: { reading } }: Workbench): boolean {
  const errors = reading.problems.filter(isError).slice(0, MOST_REASONS);
  if (errors.length === 0)
    download(`${reading.game.title}.html`, "text/html", exportGame(reading, DATA.player));
  else
    openDialog(
      "Mend this to export",
      "",
      ...errors.map((error) => element("p", {}, formatProblem(error))),
    );
  return errors.length === 0;
}
