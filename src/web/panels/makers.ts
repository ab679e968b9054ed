// The player holds only the frame of a panel. Each family's own script, if the page has it, signs in here.
import type { KeypadThing } from "../../adventure/things/KeypadThing";
import type { TalkThing } from "../../adventure/things/TalkThing";
import type { CloseUp } from "../../room/game/game";
import type { KindName } from "../../room/game/kinds";
import type { Puzzle } from "../../room/game/puzzle";
import type { t } from "../../words/words";

/** What such a script is lent, since its own copy of a module would know nothing of the game. */
export interface Kit {
  readonly t: typeof t;
  readonly pictureUrl: (name: string) => string | null;
}

/** The frame, as what is in it sees it. */
export interface Frame extends Kit {
  /** Puts a line in place of the instruction. With none, the instruction is back. */
  readonly tell: (line?: string) => void;
  /** For a screen reader only. */
  readonly announce: (line: string) => void;
  /** The player has given an answer. `usualReply` is for a wrong one, if the author has none. */
  readonly answer: (isRight: boolean, usualReply?: string) => void;
  /** Puts other words in place of the question. */
  readonly ask: (words: string) => void;
  readonly close: () => void;
}

/** What a panel has in its frame. */
export interface Contents {
  /** It scrolls, if it must. */
  readonly body: HTMLElement;
  readonly instruction: string;
  /** The button that gives the answer. */
  readonly submit?: HTMLElement;
  /** In rem, the best first. */
  readonly widths: readonly number[];
  focus(): void;
  onKey?(event: KeyboardEvent): void;
}

interface Makers {
  readonly puzzles: Partial<Record<KindName, (puzzle: Puzzle, frame: Frame) => Contents>>;
  keypad?: (keypad: KeypadThing, frame: Frame) => Contents;
  talk?: (thing: TalkThing, frame: Frame) => Contents;
  look?: (closeUp: CloseUp, title: string, kit: Kit) => HTMLDialogElement;
}

export function panelMakers(): Makers {
  return ((window as { escapeRoomPanels?: Makers }).escapeRoomPanels ??= { puzzles: {} });
}
