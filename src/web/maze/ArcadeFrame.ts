import { t } from "../../words/words";
import { button, element } from "../dom";
import { finePointer } from "../media";
import "./arcade.css";
import { ignoreHeldKeys } from "./heldKeys";
import type { Chapter, MazeGame } from "./mazeGame";
import { Scoreboard } from "./Scoreboard";

/** The parts of a maze game's page, and the screens that cover its board. */
export class ArcadeFrame {
  readonly root: HTMLElement;
  readonly board: HTMLElement = element("div", {
    class: "board",
    tabindex: "-1",
    role: "application",
    "aria-label": t("maze-board"),
  });
  /** The board and the space round it. */
  readonly field: HTMLElement = element("div", { class: "field" }, this.board);
  readonly scoreboard: Scoreboard;
  readonly controls: HTMLElement = element("div", { class: "controls" });
  readonly best: HTMLElement = element("div", { class: "best" });
  readonly footer: HTMLElement = element("div", { class: "footer" });
  private readonly status: HTMLElement = element("p", { class: "unseen", role: "status" });
  private screen: { readonly root: HTMLElement; readonly go: HTMLButtonElement } | null = null;

  constructor(game: MazeGame, heading: HTMLElement) {
    this.scoreboard = new Scoreboard(game);
    this.root = element(
      "div",
      { class: `arcade ${game.name}` },
      element(
        "div",
        { class: "layout" },
        heading,
        this.scoreboard.root,
        this.field,
        this.best,
        element("p", { class: "keys-help" }, t("maze-how-to-play")),
        this.controls,
        this.footer,
      ),
      this.status,
    );
  }

  get isCovered(): boolean {
    return this.screen !== null;
  }

  /** `action` is the main button, which Enter presses. */
  cover(
    state: string,
    { title, picture, lead }: Omit<Chapter, "picture"> & { readonly picture?: string },
    action: readonly [label: string, onClick: () => void],
    { above = [], beside = [] }: { above?: readonly Node[]; beside?: readonly Node[] } = {},
  ): void {
    this.screen?.root.remove();
    const go = button(action[0], "go", action[1]);
    const root = element(
      "div",
      { class: `screen ${state}` },
      element(
        "div",
        { class: "card" },
        ...(picture === undefined ? [] : [element("img", { src: picture, alt: "" })]),
        element("h2", {}, title),
        element("p", {}, lead),
        ...above,
        element("div", { class: "row" }, go, ...beside),
      ),
    );
    ignoreHeldKeys(root);
    this.screen = { root, go };
    this.field.append(root);
    this.root.dataset.state = state;
    this.announce(`${title}. ${lead}`);
    this.focus();
  }

  uncover(): void {
    this.screen?.root.remove();
    this.screen = null;
    this.root.dataset.state = "playing";
    this.focus();
  }

  focus(): void {
    const name = finePointer.matches ? this.screen?.root.querySelector("input") : null;
    (name ?? this.screen?.go ?? this.board).focus({ preventScroll: true });
  }

  focusMainButton(): void {
    this.screen?.go.focus();
  }

  pressMainButton(): void {
    this.screen?.go.click();
  }

  announce(message: string): void {
    this.status.textContent = message;
  }
}
