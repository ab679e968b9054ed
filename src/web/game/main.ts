import { BUNDLE_GLOBAL, type GameBundle } from "../../export/gameBundle";
import { muteButton } from "../muteButton";
import { AdventurePlaythrough } from "./AdventurePlaythrough";
import { GamePage } from "./GamePage";
import { typedKey } from "./keypadPanel";
import { runGamePage } from "./runGamePage";
import { Sounds } from "./Sounds";

const bundle = Reflect.get(window, BUNDLE_GLOBAL) as GameBundle;
const page = new GamePage(bundle.game.title, bundle.links);

if (bundle.isPlayable) {
  const sounds = new Sounds(bundle.sounds);
  if (bundle.sounds.length > 0) page.addControl(muteButton((isMuted) => sounds.setMuted(isMuted)));
  let playthrough: AdventurePlaythrough | undefined;
  document.addEventListener("keydown", (event) => {
    const key = typedKey(event);
    if (key !== null && document.querySelector("dialog[open]") === null) playthrough?.type(key);
  });
  void runGamePage(page, bundle.pictures, (applet, wake) => {
    sounds.stop();
    for (const problem of bundle.problems)
      page.say(`WARNING: ${problem.replace(": warning:", ":")}`);
    return (playthrough = new AdventurePlaythrough(bundle.game, applet, sounds, wake));
  });
} else {
  page.showFailure("This game cannot load", bundle.problems);
}
