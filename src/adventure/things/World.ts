import { Action } from "../../core/Action";
import type { ThingData } from "../../room/game/game";
import type { Box } from "../../room/game/geometry";
import type { Audience } from "../Audience";
import type { Pose } from "../play/adjustments";
import type { Move } from "../play/Move";

/** The adventure, as its things see it. They report gestures to it, and decide nothing. */
export interface World {
  /** The move under way, which knows the scene and who has the press. */
  readonly move: Move;
  readonly audience: Audience | null;
  /** Says how the picture that comes next is to be drawn. It is fitted into `slot`, if any. */
  dress(thing: ThingData, pose?: Pose, slot?: Box): void;
  /** The button has gone down on a thing. Only the first report of a press counts. */
  press(): void;
  /** A thing in hand has been let go. */
  letGo(thing: ThingData, isDrag: boolean): void;
  /** A thing that turns or zooms has been let go at a value. */
  adjust(thing: ThingData, value: number, isDrag: boolean): void;
  /** Shows the player a thing's own panel, such as a keypad's keys. */
  openPanel(thing: ThingData): void;
  /** The player has done what a thing's panel asks. */
  solve(thing: ThingData): void;
  /** The player has picked one of a thing's options. */
  say(thing: ThingData, option: number): void;
}

/** An action that only reports what the player did. */
export class Gesture extends Action {
  constructor(private readonly report: () => void) {
    super(null, null);
  }

  override act(): void {
    this.report();
  }
}
