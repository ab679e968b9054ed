import type { Maze } from "../../maze/Maze";
import { t } from "../../words/words";
import { element } from "../dom";
import type { MazeGame } from "./mazeGame";

/** The score, the game's own figures, and the lives. It touches the page only when one changes. */
export class Scoreboard {
  readonly root: HTMLElement = element("dl", { class: "figures" });
  private readonly updates: ((maze: Maze) => void)[] = [];

  constructor(game: MazeGame) {
    this.add(
      t("maze-score"),
      ({ score }) => score,
      (value, { score }) => {
        value.textContent = value.dataset.score = String(score);
      },
    );
    for (const [name, read] of game.figures)
      this.add(name, read, (value, maze) => (value.textContent = String(read(maze))));
    this.add(
      t("maze-lives"),
      ({ lives, levelNumber }) => `${lives} ${levelNumber}`,
      (value, maze) => {
        const pictures = Array.from({ length: maze.lives }, () =>
          element("img", { src: game.lifePicture(maze), alt: "" }),
        );
        value.dataset.lives = String(maze.lives);
        value.replaceChildren(
          element("span", { class: maze.lives > 0 ? "unseen" : "" }, String(maze.lives)),
          ...pictures,
        );
      },
    );
  }

  show(maze: Maze): void {
    for (const update of this.updates) update(maze);
  }

  private add(
    name: string,
    read: (maze: Maze) => unknown,
    write: (value: HTMLElement, maze: Maze) => void,
  ): void {
    const value = element("dd");
    let shown: unknown;
    this.root.append(element("div", {}, element("dt", {}, name), value));
    this.updates.push((maze) => {
      if (shown !== (shown = read(maze))) write(value, maze);
    });
  }
}
