import { setOutput } from "../../core/processing";
import type { BundledPicture } from "../../export/gameBundle";
import { P5Applet } from "../P5Applet";
import { loadPictures } from "../Picture";
import { openStage, type Playthrough, type StageListener } from "../Stage";
import type { GamePage } from "./GamePage";

/** Plays on the page. `begin` is called at the start and at every restart. */
export async function runGamePage(
  page: GamePage,
  pictures: readonly BundledPicture[],
  begin: (applet: P5Applet, wake: () => void) => Playthrough,
): Promise<void> {
  setOutput((line) => page.say(line));
  const warn = (message: string): void => page.say(`WARNING: ${message}`);
  const applet = new P5Applet(await loadPictures(pictures, warn), warn);
  const listener: StageListener = {
    onPainted: (playthrough) => page.showProgress(playthrough.isWon()),
    onError: (error) => {
      console.error(error);
      page.showFailure("The game has stopped", [String(error)]);
    },
  };
  openStage(page.room, applet, listener, (stage) => {
    const start = (): void => stage.play(() => begin(applet, () => stage.wake()));
    page.addRestart(() => {
      start();
      stage.wake();
    });
    start();
  });
}
