import type { Game } from "../../../room/game/game";
import { button } from "../../dom";
import type { GamePage } from "../../game/GamePage";
import type { Player } from "../../game/Player";

export interface Playing {
  readonly player: Player;
  readonly page: GamePage;
}

/** It comes up by itself once for a game, and again only when it has been edited. */
export class TitleCard {
  readonly button: HTMLButtonElement = button("Title card", "", () =>
    this.setShown(this.begin === null),
  );
  private playing: Playing | null = null;
  /** What it last said and showed. */
  private known: string = "";
  /** Its own button, while it is on show. */
  private begin: HTMLElement | null = null;

  /** `seat` holds the game's page. */
  constructor(private readonly seat: HTMLElement) {
    this.button.hidden = true;
    this.button.ariaPressed = "false";
  }

  /** Another game is opened. */
  forget(): void {
    this.known = "";
  }

  follow(playing: Playing, { title, opening }: Game): void {
    const picture = opening && playing.player.urlOf(opening.picture);
    const isNews = this.known !== (this.known = JSON.stringify([title, opening, picture]));
    const isOnOldPage = this.begin !== null && playing.page !== this.playing?.page;
    this.playing = playing;
    this.button.hidden = opening === null;
    if (isNews || isOnOldPage) this.setShown(true);
  }

  setShown(isShown: boolean): void {
    this.begin?.click();
    if (!isShown || this.playing === null) return;
    const { player, page } = this.playing;
    const { title, opening } = player.session.game;
    if (opening === null) return;
    const hadFocus = this.seat.contains(document.activeElement);
    // The card asks for the focus, which may be in a field that is being typed in.
    page.root.inert = !hadFocus;
    page.showOpening(title, { ...opening, picture: player.urlOf(opening.picture) }, () => {
      [this.begin, this.button.ariaPressed] = [null, "false"];
      if (document.activeElement === document.body) this.seat.focus({ preventScroll: true });
    });
    page.root.inert = false;
    this.begin = page.root.querySelector(".opening .again");
    this.button.ariaPressed = "true";
  }
}
