import { exportGame } from "../../../export/exportPage";
import { scormPackage } from "../../../export/scormPackage";
import { shrinkPhotos } from "../../../export/shrinkPhotos";
import { zipGame } from "../../../project/zip";
import type { Reading } from "../../../room/readGame";
import { download } from "../../files";
import { DATA } from "../media/library";
import { shrinkPhoto } from "../media/redraw";
import type { Workbench } from "../Workbench";

export function saveZip({ project, snapshot }: Workbench): void {
  download(`${snapshot.reading.game.title}.zip`, "application/zip", zipGame(project.toFiles()));
}

/** What `escape-room export` writes. */
export async function saveExport(reading: Reading, scorm: boolean): Promise<void> {
  const { game } = reading;
  const page = exportGame(await shrinkPhotos(reading, shrinkPhoto), DATA.player, { scorm });
  if (scorm) download(`${game.title} (SCORM).zip`, "application/zip", scormPackage(page, game));
  else download(`${game.title}.html`, "text/html", page);
}
