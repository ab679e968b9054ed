import { readBundle } from "../../export/gameBundle";
import { t } from "../../words/words";
import { muteButton } from "../muteButton";
import { speakOnPage } from "../speakOnPage";
import { classParts } from "./classParts";
import { GamePage } from "./GamePage";
import { Player } from "./Player";
import { runGamePage } from "./runGamePage";
import { Saves } from "./Saves";
import { Sounds } from "./Sounds";

const bundle = readBundle(window);
speakOnPage(bundle.language);
const page = GamePage.fill(bundle.game.title, bundle.links);

if (bundle.isPlayable) {
  void runGamePage(page, bundle.pictures, (stage, applet) => {
    const sounds = new Sounds(bundle.sounds);
    if (bundle.sounds.length > 0)
      page.settings.append(muteButton((isMuted) => sounds.setMuted(isMuted)));
    const player = new Player(page, stage, applet, sounds);
    player.panels.pictures = bundle.pictures;
    const seat = { page, player, game: bundle.game, language: bundle.language };
    const { openClassroom, joinLms } = classParts();
    const classroom = openClassroom?.(seat);
    if (!(classroom && joinLms?.(seat, classroom)))
      new Saves(page, player, bundle.game, classroom).start();
    for (const problem of bundle.problems) page.warn(problem.replace(": warning:", ":"));
    document.addEventListener("keydown", (event) => player.onKey(event));
  });
} else {
  page.showFailure(t("cannot-load"), bundle.problems);
}
