import type { Game, Palette } from "../../../room/game/game";
import type { Language } from "../../../words/Language";
import { speak } from "../../../words/words";
import { element } from "../../dom";
import { GamePage } from "../../game/GamePage";
import { wearPalette } from "../../game/palette";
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

/** These open on the document's body, as the editor's own do, and so inherit nothing from the game's page. */
const GAME_DIALOGS = "dialog:is(.sheet, .look, .cabinet, .journal)";

/** A game's page in one language. Its buttons are worded once, so another language needs another. */
export class Theatre {
  readonly page: GamePage;
  readonly sounds: Sounds = new Sounds([]);
  readonly running: Promise<Running>;
  private readonly listening: AbortController = new AbortController();
  private readonly heading: HTMLElement = element("span", { dir: "auto" });
  private readonly dialogs: MutationObserver = new MutationObserver(() => this.dressDialogs());
  private palette: Palette | null = null;

  constructor(
    parent: HTMLElement,
    private readonly language: Language,
  ) {
    speak(language);
    delete document.documentElement.dataset.state;
    const page = (this.page = new GamePage(this.heading));
    [page.root.lang, page.root.dir] = [language.tag, language.direction];
    const { signal } = this.listening;
    const mute = muteButton((isMuted) => this.sounds.setMuted(isMuted), { signal });
    page.settings.append(withIcon(mute, "mute"));
    page.retireHowTo();
    parent.append(page.root);
    this.dialogs.observe(document.body, { childList: true });
    this.running = new Promise((resolve) => {
      void runGamePage(page, [], (stage, applet) =>
        resolve({ player: new Player(page, stage, applet, this.sounds), stage, applet }),
      );
    });
  }

  speaks(language: Language): boolean {
    return JSON.stringify(language) === JSON.stringify(this.language);
  }

  wear({ title, palette }: Game): void {
    this.heading.textContent = title;
    this.palette = palette;
    wearPalette(this.page.root, palette);
  }

  close(): void {
    this.dialogs.disconnect();
    this.listening.abort();
    this.sounds.setMuted(true);
    this.page.root.remove();
    void this.running.then(({ stage }) => stage.stop());
  }

  private dressDialogs(): void {
    const model = element("div", { style: "color: var(--text)" });
    wearPalette(model, this.palette);
    for (const dialog of document.querySelectorAll<HTMLElement>(GAME_DIALOGS)) {
      [dialog.lang, dialog.dir] = [this.language.tag, this.language.direction];
      // A panel's own colours come later, and win.
      dialog.style.cssText = model.style.cssText + dialog.style.cssText;
    }
  }
}
