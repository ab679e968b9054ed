import type { Board } from "../../maze/board";
import type { Maze, MazeEvent } from "../../maze/Maze";
import type { Rules } from "../../maze/rules";
import type { Runner } from "../../maze/Runner";
import type { MazeName } from "../../room/game/cabinet";
import type { Note } from "./Synth";

export interface MazeView {
  draw(runner: Runner): void;
  remove(): void;
}

/** What comes before a level. */
export interface Chapter {
  readonly title: string;
  readonly picture: string;
  readonly lead: string;
  /** The whole story, in paragraphs, if there is one. */
  readonly story?: readonly string[];
}

/** All that the arcade needs to know of one maze game. */
export interface MazeGame {
  readonly name: MazeName;
  readonly title: string;
  /** On its own boards, or on one of the player's. */
  rules(board: Board | null): Rules;
  createView(parent: HTMLElement): MazeView;
  /** Play waits at the start of each level that has one. The first is the title screen. */
  readonly chapters: readonly Chapter[];
  /** Shown between the score and the lives. */
  readonly figures: readonly (readonly [name: string, read: (maze: Maze) => number])[];
  lifePicture(maze: Maze): string;
  readonly endings: Readonly<Partial<Record<"over" | "won", Chapter>>>;
  readonly tunes: Readonly<Partial<Record<MazeEvent | "start", readonly Note[]>>>;
}

export function svgUrl(source: string): string {
  return `data:image/svg+xml,${encodeURIComponent(source)}`;
}
