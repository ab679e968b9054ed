import type { PImage } from "../core/processing";
import type { ThingData } from "../room/game/game";
import type { Inventory } from "./Inventory";
import type { Lens } from "./Lens";
import type { PanelThing } from "./PanelThing";
import type { PlacedThing } from "./placed";

/** What an adventure needs beyond the six members of PApplet. */
export interface Host {
  /** Like image(), but turned and scaled about the picture's centre. */
  drawTransformed(image: PImage, x: number, y: number, degrees: number, scale: number): void;
  playSound(name: string): void;
  /** Shows the player a thing's own panel, such as a keypad's keys. */
  openPanel(thing: PanelThing): void;
  /** Seconds, for animations. */
  now(): number;
  /** For a host whose updates are irregular: how many a second they should seem to be. */
  readonly updatesPerSecond?: number;
}

export interface Response {
  readonly thing: ThingData;
  /** Whether its things are still to be shown, hidden and given, which happens only once. */
  readonly changesThings: boolean;
}

/** The adventure, as its things and actions see it. */
export interface World {
  readonly host: Host;
  readonly lens: Lens;
  readonly inventory: Inventory;
  /** True in the frame when the button goes down. */
  readonly isPressFrame: boolean;
  thing(id: number): PlacedThing;
  /** Whether a thing is in the current room or in the inventory. */
  isAtHand(thing: PlacedThing): boolean;
  mayTakePress(thing: PlacedThing): boolean;
  /** Notes that a thing's action has acted. Its effects come when the frame is over. */
  respond(response: Response): void;
  win(): void;
}
