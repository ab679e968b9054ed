import type { ThingData } from "../room/game/game";
import type { Box, Point } from "../room/game/geometry";

/**
 * A person at a page. With one, an adventure answers every gesture and forgives a clumsy one.
 * Without, it does only what the assignment's classes do.
 */
export interface Audience {
  /** Whether the latest press was a finger's. */
  readonly usesFinger: boolean;
  /** Whether it came right after another finger's, in the same place. */
  readonly isSecondTap?: boolean;
  /** Words of the page's own, which are no part of the story or of a save. */
  note(words: string): void;
  /** A press here has come to nothing. */
  shrug(point: Point): void;
  /** Comes before each frame is drawn. */
  follow(pointer: Point): void;
  /** Where an item is on its way to its slot, or null if it has arrived. */
  flightOf(item: ThingData, slot: Box): Box | null;
}
