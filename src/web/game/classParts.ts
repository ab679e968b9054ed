// The player holds no clock, result card or LMS code. Their own scripts, if the page has them, sign in here.
import type { Tally } from "../../adventure/session/tally";
import type { Game } from "../../room/game/game";
import type { Language } from "../../words/Language";
import type { GamePage } from "./GamePage";
import type { Player } from "./Player";

export interface Seat {
  readonly page: GamePage;
  readonly player: Player;
  readonly game: Game;
  /** Each script has its own copy of src/words. */
  readonly language: Language;
}

/** Keeps a game's clock and counts. It calls `player.onChange` when they are to be stored. */
export interface Classroom {
  tally(): Tally;
  /** Goes on from a stored tally, or from none, once the player has opened its moves. */
  resume(tally: Tally | undefined): void;
  /** Starts the clock of a game that has a title card. */
  begin(): void;
  /** The result card then has this name, and the score. */
  enrol(pupil: string): void;
}

interface ClassParts {
  /** Undefined if the game is no lesson. */
  openClassroom?(seat: Seat): Classroom;
  /** Starts the game, and keeps its progress in the LMS. Returns false if there is none. */
  joinLms?(seat: Seat, classroom: Classroom): boolean;
}

export function classParts(): ClassParts {
  return ((window as { escapeRoomClass?: ClassParts }).escapeRoomClass ??= {});
}
