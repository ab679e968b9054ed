import type { Board } from "../../maze/board";
import { type Direction, entryFor, TICKS_A_SECOND } from "../../maze/grid";
import { Maze, type MazeEvent } from "../../maze/Maze";
import { Runner } from "../../maze/Runner";
import { t } from "../../words/words";
import { openDialog } from "../dialog";
import { button, element } from "../dom";
import { muteButton } from "../muteButton";
import { ArcadeFrame } from "./ArcadeFrame";
import type { Chapter, MazeGame, MazeView } from "./mazeGame";
import { ScoreBook } from "./ScoreBook";
import { entryOf, recordScore, scoreTable } from "./scoreViews";
import { directionOf, watchSwipes } from "./steeringInput";
import { Synth } from "./Synth";

/** Plays one maze game, on a page of its own or in a cabinet. Time passes only while no screen is up. */
export class Arcade {
  readonly frame: ArcadeFrame;
  /** Is told of each event, after the arcade has dealt with it. */
  onEvent: (event: MazeEvent, maze: Maze) => void = () => {};

  private readonly view: MazeView;
  private readonly book: ScoreBook;
  private readonly synth: Synth = new Synth();
  private readonly listening: AbortController = new AbortController();
  private runner!: Runner;
  private ownBoard: Board | null = null;
  private frameRequest: number = 0;
  private isDialogOpen: boolean = false;

  constructor(
    private readonly game: MazeGame,
    heading: HTMLElement,
    parent: HTMLElement,
  ) {
    const frame = (this.frame = new ArcadeFrame(game, heading));
    this.book = new ScoreBook(game.name);
    parent.append(frame.root);
    this.view = game.createView(frame.board);
    const options = { signal: this.listening.signal };
    frame.controls.append(
      button(t("maze-pause"), "", () => this.togglePause()),
      muteButton((isMuted) => this.synth.setMuted(isMuted), options),
      button(t("maze-scores"), "scores", () =>
        this.showDialog(t("maze-high-scores"), scoreTable(this.book)),
      ),
    );
    // After a click with the pointer, Enter and Space still belong to the game.
    frame.controls.addEventListener("click", ({ detail }) => detail > 0 && frame.focus());
    watchSwipes(frame.root, (direction, time) => this.steer(direction, time));
    document.addEventListener("keydown", (event) => this.onKey(event), options);
    document.addEventListener("visibilitychange", () => this.pause(), options);
    window.addEventListener("blur", () => this.pause(), options);
    window.addEventListener("storage", () => this.showBest(), options);
    this.showBest();
    this.showTitle();
  }

  /** Goes to the title screen. A board of the player's own earns no high score. */
  reset(board: Board | null): void {
    this.keepScore();
    this.ownBoard = board;
    this.showTitle();
  }

  pause(): void {
    if (this.frame.isCovered) return;
    this.hold();
    this.synth.hush();
    const restart = button(t("maze-new-game"), "", () => this.reset(this.ownBoard));
    this.frame.cover(
      "paused",
      { title: t("maze-paused"), lead: t("maze-paused-lead") },
      [t("maze-go-on"), () => this.resume()],
      { beside: [restart] },
    );
  }

  hold(): void {
    cancelAnimationFrame(this.frameRequest);
    this.runner.pause();
  }

  resume(): void {
    const { maze } = this.runner;
    const isStart = maze.ticks === 0;
    const greet = (): void => {
      const isInTime = isStart && maze.ticks < TICKS_A_SECOND && !this.frame.isCovered;
      if (isInTime) this.synth.play(this.game.tunes.start);
    };
    // With no sound device the game is simply silent.
    this.synth.wake().then(greet, () => {});
    this.frame.uncover();
    this.requestFrame();
  }

  showDialog(title: string, ...content: Node[]): void {
    this.pause();
    this.isDialogOpen = true;
    openDialog(title, "arcade-dialog", ...content).addEventListener("close", () => {
      this.isDialogOpen = false;
      this.frame.focus();
    });
  }

  remove(): void {
    this.hold();
    this.keepScore();
    this.listening.abort();
    this.synth.close();
    this.view.remove();
  }

  private showTitle(): void {
    const first = entryFor(this.game.chapters, 0);
    this.newGame();
    if (this.ownBoard === null) return this.showChapter(first, "title");
    const chapter = {
      title: "Your own board",
      lead: "It earns no high scores.",
      picture: first.picture,
    };
    this.frame.cover("title", chapter, [t("maze-play"), () => this.resume()], {
      beside: this.wayBack(),
    });
  }

  private wayBack(): HTMLElement[] {
    return this.ownBoard === null ? [] : [button("The usual game", "", () => this.reset(null))];
  }

  private newGame(): void {
    this.runner = new Runner(
      new Maze(this.game.rules(this.ownBoard), Math.floor(Math.random() * 2 ** 31)),
    );
    this.draw();
  }

  private requestFrame(): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = requestAnimationFrame((time) => {
      this.runner.advanceTo(time, (event) => this.handle(event));
      this.draw();
      if (!this.frame.isCovered) this.requestFrame();
    });
  }

  private draw(): void {
    const { cells } = this.runner.maze.level.board;
    this.frame.board.style.setProperty("--columns", String(cells.width));
    this.frame.board.style.setProperty("--rows", String(cells.height));
    this.view.draw(this.runner);
    this.frame.scoreboard.show(this.runner.maze);
  }

  private handle(event: MazeEvent): void {
    const { maze } = this.runner;
    const chapter = this.game.chapters[maze.levelNumber - 1];
    this.synth.play(this.game.tunes[event]);
    if (event === "hit" || event === "extra life")
      this.frame.announce(t("maze-lives-left", { count: maze.lives }));
    if (event === "level" && chapter !== undefined) this.showChapter(chapter, "chapter");
    if (event === "over" || event === "won") this.showEnding(event);
    this.onEvent(event, maze);
  }

  private showChapter(chapter: Chapter, state: string): void {
    const { title, picture, story = [] } = chapter;
    const read = button(t("maze-read-myth"), "", () =>
      this.showDialog(
        title,
        element("img", { src: picture, alt: "" }),
        ...story.map((paragraph) => element("p", {}, paragraph)),
      ),
    );
    this.hold();
    this.frame.cover(state, chapter, [t("maze-play"), () => this.resume()], {
      beside: story.length > 0 ? [read] : [],
    });
  }

  private showEnding(end: "over" | "won"): void {
    const total = element(
      "p",
      { class: "total" },
      t("maze-final-score", { score: this.runner.maze.score }),
    );
    const name =
      this.ownBoard === null
        ? recordScore(this.book, this.runner.maze, () => this.showBest())
        : null;
    const again = (): void => {
      this.newGame();
      this.resume();
    };
    this.hold();
    const chapter = this.game.endings[end] ?? { title: t("maze-game-over"), lead: "" };
    this.frame.cover(end, chapter, [t("play-again"), again], {
      above: name === null ? [total] : [total, name],
      beside: this.wayBack(),
    });
  }

  /** A game that is given up still counts. Nobody was asked for a name, so it has none. */
  private keepScore(): void {
    const { maze } = this.runner;
    if (this.ownBoard !== null || maze.phase === "over" || maze.phase === "won") return;
    this.book.record(entryOf(maze, ""));
    this.showBest();
  }

  private showBest(): void {
    this.frame.best.replaceChildren(
      element("h2", {}, t("maze-high-scores")),
      scoreTable(this.book),
    );
  }

  private togglePause(): void {
    if (this.frame.root.dataset.state === "paused") this.resume();
    else this.pause();
  }

  private steer(direction: Direction, time: number): void {
    if (!this.frame.isCovered) this.runner.steer(direction, time);
  }

  private onKey(event: KeyboardEvent): void {
    if (this.isDialogOpen || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, target } = event;
    const isOnControl = target instanceof Element && target.matches("button, a");
    const direction = directionOf(event);
    const { isCovered } = this.frame;
    const isLetter = (letter: string): boolean =>
      !event.repeat &&
      (key.toUpperCase() === letter || (!/^[ -~]$/.test(key) && event.code === `Key${letter}`));
    // The first Escape pauses. Its repeats must not go on to close a cabinet.
    if (key === "Escape" && event.repeat) return event.preventDefault();
    if (target instanceof HTMLInputElement && key !== "Enter") return;
    if (target instanceof HTMLInputElement) this.frame.focusMainButton();
    else if (key === "Enter" && !isOnControl) this.frame.pressMainButton();
    else if (direction !== undefined && !isCovered) this.steer(direction, event.timeStamp);
    else if (isLetter("P")) this.togglePause();
    else if (!isCovered && (key === "Escape" || (key === " " && !isOnControl))) this.pause();
    else if (isLetter("M")) this.frame.controls.querySelector<HTMLElement>(".mute")?.click();
    else return;
    event.preventDefault();
  }
}
