import type { Adventure } from "../../adventure/Adventure";
import type { Intent } from "../../adventure/play/intent";

/** What the focusable elements over the things ask of the player. */
export interface ThingActions {
  adventure(): Adventure;
  perform(intent: Intent): boolean;
  note(message: string): void;
  wake(): void;
}
