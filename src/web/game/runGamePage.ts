import { setOutput } from "../../core/processing";
import type { BundledPicture } from "../../export/gameBundle";
import { P5Applet } from "../P5Applet";
import { loadPictures } from "../Picture";
import { openStage, type Playthrough, type Stage, type StageListener } from "../Stage";
import "./game.css";
import { GamePage } from "./GamePage";

export interface GamePageOptions {
  readonly title: string;
  readonly pictures: readonly BundledPicture[];
  readonly begin: (applet: P5Applet) => Playthrough;
}

/** Builds the page and plays on it. */
export async function runGamePage({ title, pictures, begin }: GamePageOptions): Promise<void> {
  let stage: Stage | null = null;
  const page = new GamePage(title, () => {
    page.reset();
    stage?.play(() => begin(applet));
    stage?.wake();
  });
  setOutput((line) => page.say(line));

  const applet = new P5Applet(await loadPictures(pictures), (path) =>
    page.say(`WARNING: The picture ${path} is missing or damaged.`),
  );
  const listener: StageListener = {
    onPainted: (playthrough) => page.showProgress(playthrough.isWon()),
    onError: (error) => {
      console.error(error);
      page.showFailure("The game has stopped", [String(error)]);
    },
  };
  openStage(page.room, applet, listener, (opened) => {
    stage = opened;
    stage.play(() => begin(applet));
  });
}
