import type { Language } from "../../../words/Language";
import { speak } from "../../../words/words";
import { element } from "../../dom";
import { GamePage } from "../../game/GamePage";
import { Player } from "../../game/Player";
import { runGamePage } from "../../game/runGamePage";
import { Sounds } from "../../game/Sounds";
import { withIcon } from "../../game/tool";
import { muteButton } from "../../muteButton";
import type { P5Applet } from "../../P5Applet";
import type { Stage } from "../../Stage";

export interface Running {
  readonly player: Player;
  readonly stage: Stage;
  readonly applet: P5Applet;
}

/** A game's page in one language. Its buttons are worded once, so another language needs another. */
export class Theatre {
  readonly page: GamePage;
  readonly sounds: Sounds = new Sounds([]);
  readonly running: Promise<Running>;
  private readonly listening: AbortController = new AbortController();

  constructor(
    parent: HTMLElement,
    private readonly language: Language,
  ) {
    speak(language);
    delete document.documentElement.dataset.state;
    const page = (this.page = new GamePage(element("span")));
    [page.root.lang, page.root.dir] = [language.tag, language.direction];
    const { signal } = this.listening;
    const mute = muteButton((isMuted) => this.sounds.setMuted(isMuted), { signal });
    page.settings.append(withIcon(mute, "mute"));
    page.retireHowTo();
    parent.append(page.root);
    this.running = new Promise((resolve) => {
      void runGamePage(page, [], (stage, applet) =>
        resolve({ player: new Player(page, stage, applet, this.sounds), stage, applet }),
      );
    });
  }

  speaks(language: Language): boolean {
    return JSON.stringify(language) === JSON.stringify(this.language);
  }

  close(): void {
    this.listening.abort();
    this.sounds.setMuted(true);
    this.page.root.remove();
    void this.running.then(({ stage }) => stage.stop());
  }
}
