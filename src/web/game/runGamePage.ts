import type { BundledPicture } from "../../export/gameBundle";
import { t } from "../../words/words";
import { P5Applet } from "../P5Applet";
import { picturesOf, preload } from "../loadPictures";
import { Stage, type StageListener } from "../Stage";
import type { GamePage } from "./GamePage";

/** Opens a stage on the page. `onReady` runs just before the first frame, which waits only for its own pictures. */
export async function runGamePage(
  page: GamePage,
  bundled: readonly BundledPicture[],
  onReady: (stage: Stage, applet: P5Applet) => void,
  explain: (error: unknown) => string[] = (error) => [String(error)],
): Promise<void> {
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const pictures = picturesOf(bundled, warn);
  const applet = new P5Applet(pictures, warn);
  // An export's photos come after its scripts.
  if (document.readyState === "loading" && bundled.some(({ url }) => url.startsWith("#")))
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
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
  const stage = new Stage(page.room, applet, listener);
  onReady(stage, applet);
  await page.showRoomAloneUntil(stage.glimpse());
  await stage.start();
  await preload(pictures);
  if (warnings.length > 0) stage.wake();
}
