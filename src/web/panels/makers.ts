// The player holds no panel. The frame's script and each family's, if the page has them, sign in here.
import type { KeypadThing } from "../../adventure/things/KeypadThing";
import type { TalkThing } from "../../adventure/things/TalkThing";
import type { CloseUp, ThingData } from "../../room/game/game";
import type { Box, Size } from "../../room/game/geometry";
import type { KindName } from "../../room/game/kinds";
import type { Puzzle } from "../../room/game/puzzle";
import type { t } from "../../words/words";

/** What such a script is lent, since its own copy of a module would know nothing of the game. */
export interface Kit {
  readonly t: typeof t;
  readonly pictureUrl: (name: string) => string | null;
  readonly pictureSize: (name: string | null) => Size | undefined;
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
  /** Then the panel would sooner cover its thing than scroll. */
  readonly staysWhole?: boolean;
  /** The button that gives the answer. */
  readonly submit?: HTMLElement;
  /** In rem, the best first. */
  readonly widths: readonly number[];
  focus(): void;
  onKey?(event: KeyboardEvent): void;
}

/** What a panel should leave in sight, where it now is in the window. */
export interface Clues {
  thing(): Box;
  room(): Box;
  /** The countdown, if there is one. */
  clocks(): Box[];
  /** The latest message. It has no text if it is about something else. */
  readonly message: { readonly text: string | null; box(): Box } | null;
}

/** The thing that a panel is for. */
export interface Subject extends Pick<ThingData, "kind" | "question" | "wrong" | "panel"> {
  readonly title: string;
  onRight(): void;
  onWrong(): void;
}

/** Contents in their frame. It can be opened again. */
export interface Panel {
  readonly dialog: HTMLDialogElement;
  readonly contents: Contents;
  open(clues: Clues): void;
}

interface Makers {
  frame?: (subject: Subject, kit: Kit, fill: (frame: Frame) => Contents) => Panel;
  readonly puzzles: Partial<Record<KindName, (puzzle: Puzzle, frame: Frame) => Contents>>;
  keypad?: (keypad: KeypadThing, frame: Frame) => Contents;
  talk?: (thing: TalkThing, frame: Frame) => Contents;
  look?: (
    closeUp: CloseUp,
    subject: Pick<Subject, "title" | "panel">,
    kit: Kit,
  ) => HTMLDialogElement;
}

export function panelMakers(): Makers {
  return ((window as { escapeRoomPanels?: Makers }).escapeRoomPanels ??= { puzzles: {} });
}
