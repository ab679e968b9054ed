import type { Action } from "./Action";
import type { PApplet } from "./processing";

/** What everything in the game has in common: a name, and being active or not. */
export class Thing {
  private static processing: PApplet | null = null;

  private readonly NAME: string;
  private active: boolean;

  /** Creates an active thing. */
  constructor(name: string) {
    this.NAME = name;
    this.active = true;
  }

  /** Gives all things their way to the screen and the mouse. */
  static setProcessing(processing: PApplet): void {
    Thing.processing = processing;
  }

  /** Returns what was given to setProcessing, which must have been called first. */
  protected static getProcessing(): PApplet {
    if (Thing.processing === null) throw new Error("Call Thing.setProcessing first.");
    return Thing.processing;
  }

  /** Tells whether this thing has exactly that name. */
  hasName(name: string): boolean {
    return this.NAME === name;
  }

  /** Tells whether this thing can be seen and used. */
  isActive(): boolean {
    return this.active;
  }

  /** Makes this thing active. */
  activate(): void {
    this.active = true;
  }

  /** Makes this thing inactive. */
  deactivate(): void {
    this.active = false;
  }

  /** Runs once a frame. Subclasses return an action when the player has set one off. */
  update(): Action | null {
    return null;
  }
}
