import type { BundledPicture } from "../../export/gameBundle";
import { t } from "../../words/words";
import { P5Applet } from "../P5Applet";
import { loadPictures } from "../loadPictures";
import { openStage, type Stage, type StageListener } from "../Stage";
import type { GamePage } from "./GamePage";

/** Loads the pictures and starts p5 on the page. `onReady` runs just before the first frame. */
export async function runGamePage(
  page: GamePage,
  pictures: readonly BundledPicture[],
  onReady: (stage: Stage, applet: P5Applet) => void,
  explain: (error: unknown) => string[] = (error) => [String(error)],
): Promise<void> {
  const warnings: string[] = [];
  const applet = new P5Applet(
    await loadPictures(pictures, (warning) => warnings.push(warning)),
    (warning) => warnings.push(warning),
  );
  const listener: StageListener = {
    onPainted(playthrough) {
      for (const warning of warnings.splice(0)) page.warn(warning);
      page.showProgress(playthrough.isWon());
    },
    onError(error) {
      console.error(error);
      page.showFailure(t("has-stopped"), explain(error));
    },
  };
  openStage(page.room, applet, listener, (stage) => onReady(stage, applet));
}
