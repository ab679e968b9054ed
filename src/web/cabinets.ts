// The player holds no maze code. A maze's own script, if the page has it, signs in here.
import type { MazeName } from "../room/game/cabinet";
import type { Language } from "../words/Language";

export interface Cabinet {
  /** The score to reach, or null to clear a board. */
  readonly score: number | null;
  /** It has acted before, so there is nothing to skip to. */
  readonly isWon: boolean;
  /** A maze's script has its own copy of src/words. */
  readonly language: Language;
  onReached(): void;
}

type Openers = Partial<Record<MazeName, (cabinet: Cabinet) => HTMLDialogElement>>;

export function cabinetOpeners(): Openers {
  return ((window as { escapeRoomCabinets?: Openers }).escapeRoomCabinets ??= {});
}
