import type { Link } from "../../export/gameBundle";
import { t } from "../../words/words";
import { button, element } from "../dom";
import { pageLinks } from "../pageLinks";
import { confetti } from "./confetti";
import { type EndingShown, endingView } from "./endingView";
import "./game.css";
import { MessageLog } from "./MessageLog";

/** The page around the canvas: title, messages, controls, the celebration and any failure. */
export class GamePage {
  readonly root: HTMLElement;
  readonly room: HTMLElement = element("div", { class: "room" });
  readonly log: MessageLog = new MessageLog();
  /** For the controls that play the game. */
  readonly toolbar: HTMLElement = element("div", { class: "toolbar" });
  /** For the few that do not. */
  readonly settings: HTMLElement = element("div", { class: "settings" });
  private readonly overlay: HTMLElement = element("div", { class: "overlay" });
  private ending: (EndingShown & { readonly view: HTMLElement }) | null = null;
  private restartButton: HTMLButtonElement | null = null;

  constructor(heading: HTMLElement, links: readonly Link[]) {
    this.room.append(this.overlay);
    const panel = element(
      "div",
      { class: "panel" },
      element("div", { class: "heading" }, heading, this.settings),
      this.log.root,
      element("p", { class: "how" }, t("how-to-play")),
      this.toolbar,
      ...(links.length > 0 ? [pageLinks(links)] : []),
    );
    this.root = element(
      "div",
      { class: "game" },
      element("div", { class: "stage" }, this.room),
      panel,
    );
  }

  /** A game page that fills the window. */
  static fill(title: string, links: readonly Link[]): GamePage {
    const page = new GamePage(element("h1", { title }, title), links);
    document.title = title;
    document.getElementById("not-built")?.remove();
    document.body.append(element("main", {}, page.root));
    return page;
  }

  get isEnded(): boolean {
    return this.ending !== null;
  }

  addRestart(restart: () => void): void {
    this.restartButton = button(t("restart"), "restart", restart);
    this.toolbar.append(this.restartButton);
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
    this.restartButton?.replaceChildren(isWon ? t("play-again") : t("restart"));
    this.overlay.replaceChildren(...(isWon ? [confetti()] : []));
  }

  /** Covers the room, which is then out of reach, or with null uncovers it. */
  showEnding(shown: EndingShown | null): void {
    if (shown?.picture === this.ending?.picture && shown?.words === this.ending?.words) return;
    this.ending?.view.remove();
    this.ending = shown && { ...shown, view: endingView(shown) };
    for (const covered of this.room.querySelectorAll<HTMLElement>("canvas, .things, .back"))
      covered.inert = shown !== null;
    if (this.ending === null) return;
    this.ending.view.role = "alert";
    this.overlay.before(this.ending.view);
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
