import { readBundle } from "../../export/gameBundle";
import { t } from "../../words/words";
import { muteButton } from "../muteButton";
import { speakOnPage } from "../speakOnPage";
import { classParts } from "./classParts";
import { GamePage } from "./GamePage";
import { wearPalette } from "./palette";
import { Player } from "./Player";
import { runGamePage } from "./runGamePage";
import { Saves } from "./Saves";
import { Sounds } from "./Sounds";
import { withIcon } from "./tool";

const bundle = readBundle(window);
speakOnPage(bundle.language);
const { title, opening, palette } = bundle.game;
wearPalette(document.documentElement, palette);
const page = GamePage.fill(title);
if (bundle.isPlayable || bundle.links.length > 0) page.addMenu(title, bundle.links);

if (bundle.isPlayable) {
  void runGamePage(page, bundle.pictures, (stage, applet) => {
    const sounds = new Sounds(bundle.sounds);
    if (bundle.sounds.length > 0)
      page.settings.prepend(
        withIcon(
          muteButton((isMuted) => sounds.setMuted(isMuted)),
          "mute",
        ),
      );
    const player = new Player(page, stage, applet, sounds);
    player.panels.pictures = bundle.pictures;
    const seat = { page, player, game: bundle.game, language: bundle.language };
    const { openClassroom, joinLms } = classParts();
    const classroom = openClassroom?.(seat);
    if (!(classroom && joinLms?.(seat, classroom)))
      new Saves(page, player, bundle.game, classroom).start();
    const begin = (): void => classroom?.begin();
    const isNew = player.isUntouched && !classroom?.tally().spent.milliseconds;
    if (opening === null || !isNew) begin();
    else page.showOpening(title, { ...opening, picture: player.urlOf(opening.picture) }, begin);
    for (const problem of bundle.problems) page.warn(problem.replace(": warning:", ":"));
    document.addEventListener("keydown", (event) => player.onKey(event));
  });
} else {
  page.showFailure(t("cannot-load"), bundle.problems);
}
