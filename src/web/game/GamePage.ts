import type { Link } from "../../export/gameBundle";
import { button, element } from "../dom";
import { confetti } from "./confetti";
import "./game.css";
import { MessageLog } from "./MessageLog";

const HOW_TO_PLAY = "Click or tap things, or drag one onto another.";

/** The page around the canvas: title, messages, restart, the celebration and any failure. */
export class GamePage {
  readonly room: HTMLElement = element("div", { class: "room" });
  private readonly log: MessageLog = new MessageLog();
  private readonly overlay: HTMLElement = element("div", { class: "overlay" });
  private readonly controls: HTMLElement = element("div", { class: "controls" });
  private restartButton: HTMLButtonElement | null = null;

  constructor(title: string, links: readonly Link[]) {
    this.room.append(this.overlay);
    const anchors = links.map(({ title, href }) => element("a", { href }, title));
    const panel = element(
      "div",
      { class: "panel" },
      element("header", {}, element("h1", { title }, title), this.controls),
      this.log.root,
      element("p", { class: "how" }, HOW_TO_PLAY),
      ...(links.length > 0 ? [element("nav", { "aria-label": "More" }, ...anchors)] : []),
    );
    document.title = title;
    document.getElementById("not-built")?.remove();
    document.body.append(
      element("main", { class: "game" }, element("div", { class: "stage" }, this.room), panel),
    );
  }

  addControl(control: HTMLElement): void {
    this.controls.append(control);
  }

  addRestart(restart: () => void): void {
    this.restartButton = button("Restart", "restart", () => {
      this.log.clear();
      this.overlay.replaceChildren();
      restart();
    });
    this.addControl(this.restartButton);
  }

  say(message: string): void {
    console.log(message);
    this.log.add(message);
  }

  showProgress(isWon: boolean): void {
    const state = isWon ? "won" : "playing";
    if (document.documentElement.dataset.state === state) return;
    document.documentElement.dataset.state = state;
    this.restartButton?.replaceChildren(isWon ? "Play again" : "Restart");
    this.overlay.replaceChildren(...(isWon ? [confetti()] : []));
  }

  showFailure(heading: string, reasons: readonly string[]): void {
    document.documentElement.dataset.state = "failed";
    const paragraphs = reasons.map((reason) => element("p", {}, reason));
    const attributes = { class: "failure", role: "alert", tabindex: "0" };
    this.overlay.replaceChildren(
      element("div", attributes, element("h2", {}, heading), ...paragraphs),
    );
  }
}
