import type { Link } from "../../export/gameBundle";
import { t } from "../../words/words";
import { openDialog } from "../dialog";
import { button, element } from "../dom";
import { pageLinks } from "../pageLinks";
import { Caption } from "./Caption";
import { confetti } from "./confetti";
import "./game.css";
import { MessageLog } from "./MessageLog";
import { keepLaidOut } from "./pageLayout";
import { type Plate, storyCard } from "./storyCard";
import { tool } from "./tool";

export interface EndingShown extends Plate {
  readonly heading: string;
}

/** The page around the canvas: caption, controls, the cards that open and end a game, and any failure. */
export class GamePage {
  readonly root: HTMLElement;
  readonly room: HTMLElement = element("div", { class: "room" });
  /** The window on the room, which is larger than this when it is zoomed. */
  readonly lens: HTMLElement = element("div", { class: "lens" }, this.room);
  readonly stage: HTMLElement = element("div", { class: "stage" }, this.lens);
  readonly log: MessageLog = new MessageLog();
  readonly caption: Caption = new Caption(this.log, this.room);
  /** For the inventory, where there is room for a larger one than the room's own. */
  readonly shelf: HTMLElement = element("div", { class: "shelf" });
  /** For the controls that play the game. */
  readonly toolbar: HTMLElement = element("div", { class: "toolbar" });
  /** For the few that do not. */
  readonly settings: HTMLElement = element("div", { class: "settings" });
  private readonly frame: HTMLElement;
  private readonly how: HTMLElement = element("p", { class: "how" }, t("how-to-play"));
  private readonly overlay: HTMLElement = element("div", { class: "overlay" });
  private readonly again: HTMLButtonElement = element("button", { type: "button", class: "again" });
  private menu: HTMLElement | null = null;
  private ending: (EndingShown & { readonly view: HTMLElement }) | null = null;

  constructor(heading: HTMLElement) {
    heading.classList.add("game-title");
    this.stage.append(this.overlay);
    this.toolbar.append(tool(t("journal"), "journal", () => this.log.journal.open()));
    this.again.append(t("play-again"));
    const top = element("div", { class: "top" }, heading, this.settings);
    const parts = [this.stage, this.caption.root, this.how, this.shelf, this.toolbar, top];
    this.frame = element("div", { class: "frame" }, ...parts);
    this.root = element("div", { class: "game" }, this.frame);
    keepLaidOut(this.root, this.frame);
  }

  /** A game page that fills the window. */
  static fill(title: string): GamePage {
    const page = new GamePage(element("h1", { title, dir: "auto" }, title));
    document.title = title;
    document.getElementById("not-built")?.remove();
    document.body.append(element("main", {}, page.root));
    return page;
  }

  /** Whether a card lies over the room. */
  get isCovered(): boolean {
    return this.ending !== null || this.frame.inert;
  }

  /** Laying out words and icons takes longer than painting a room, so they come a frame after it. */
  async showRoomAloneUntil(shown: Promise<void>): Promise<void> {
    this.frame.classList.add("room-alone");
    await shown;
    this.frame.classList.remove("room-alone");
  }

  addMenu(title: string, links: readonly Link[]): void {
    const menu = (this.menu = element("div", { class: "choices" }));
    const open = (): void => {
      const dialog = openDialog(title, "menu", menu, ...(links.length ? [pageLinks(links)] : []));
      if (!this.frame.contains(this.how)) menu.after(this.how);
      // It closes first, since a choice may open a dialog of its own.
      const close = ({ target }: Event): void => {
        if (target instanceof HTMLButtonElement) dialog.close();
      };
      dialog.addEventListener("click", close, true);
    };
    this.settings.append(tool(t("menu"), "menu", open));
  }

  /** For a control that is seldom needed. */
  addRare(control: HTMLElement): void {
    (this.menu ?? this.toolbar).append(control);
  }

  addRestart(restart: () => void): void {
    this.addRare(tool(t("restart"), "restart", restart));
    this.again.onclick = () => (this.log.root.focus(), restart());
  }

  /** Once the player has made a move, how to play is left to the menu. */
  retireHowTo(): void {
    if (this.frame.contains(this.how)) this.how.remove();
  }

  say(message: string): void {
    console.log(message);
    this.log.add(message);
  }

  warn(text: string): void {
    const message = t("warning", { text });
    console.log(message);
    this.log.add(message, "warning");
  }

  showProgress(isWon: boolean): void {
    const state = isWon ? "won" : "playing";
    if (document.documentElement.dataset.state === state) return;
    document.documentElement.dataset.state = state;
    // An author's ending sets its own mood.
    this.overlay.replaceChildren(...(isWon && this.ending === null ? [confetti()] : []));
    if (this.ending !== null) return;
    if (isWon) this.caption.root.append(this.again);
    else this.again.remove();
    this.caption.place(true);
  }

  /** Covers the whole page until its button is pressed. */
  showOpening(title: string, plate: Plate, onBegin: () => void): void {
    const begin = button(t("begin"), "again", () => {
      this.frame.inert = false;
      card.remove();
      onBegin();
    });
    const card = storyCard("opening", title, plate, begin);
    this.frame.inert = true;
    this.root.append(card);
    begin.focus({ preventScroll: true });
  }

  /** Covers the room, which is then out of reach, or with null uncovers it. */
  showEnding(shown: EndingShown | null): void {
    if (shown?.picture === this.ending?.picture && shown?.words === this.ending?.words) return;
    const hadFocus = document.activeElement === document.body || this.room.matches(":focus-within");
    this.ending?.view.remove();
    this.ending = shown && {
      ...shown,
      view: storyCard("ending", shown.heading, shown, this.again),
    };
    this.room.inert = shown !== null;
    this.caption.place(shown === null);
    if (this.ending === null) return;
    this.ending.view.role = "alert";
    this.overlay.before(this.ending.view);
    // Not its button, which a key that is still down would press.
    if (hadFocus) this.ending.view.querySelector("h2")?.focus({ preventScroll: true });
  }

  showFailure(heading: string, reasons: readonly string[]): void {
    document.documentElement.dataset.state = "failed";
    this.showEnding(null);
    const paragraphs = reasons.map((reason) => element("p", {}, reason));
    const attributes = { class: "failure", role: "alert", tabindex: "0" };
    this.overlay.replaceChildren(
      element("div", attributes, element("h2", {}, heading), ...paragraphs),
    );
  }
}
