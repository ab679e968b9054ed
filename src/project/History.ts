import type { Place } from "../room/problems/problem";

/** A project as it was. Files never change, so versions share their bytes. */
export interface Version {
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly start: string;
  /** Where the author was. */
  readonly place: Place;
}

const MOST_STEPS = 500;
/** Typing that rests for longer than this starts a new step. */
const PAUSE_MS = 1500;

/** The versions that Undo and Redo go to. */
export class History {
  private past: Version[] = [];
  private future: Version[] = [];
  private run: { readonly name: string; readonly time: number } | null = null;

  constructor(private readonly now: () => number = Date.now) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Actions of one `run`, such as keystrokes in one field, are one step while they follow closely. */
  record(before: Version, run?: string): void {
    const time = this.now();
    const goesOn = run !== undefined && this.run?.name === run && time - this.run.time < PAUSE_MS;
    if (!goesOn) this.past = [...this.past.slice(1 - MOST_STEPS), before];
    this.run = run === undefined ? null : { name: run, time };
    this.future = [];
  }

  undo(present: Version): Version | undefined {
    return this.travel(this.past, this.future, present);
  }

  redo(present: Version): Version | undefined {
    return this.travel(this.future, this.past, present);
  }

  private travel(from: Version[], to: Version[], present: Version): Version | undefined {
    const version = from.pop();
    // Going back again returns to where the step was made, not to where it was undone.
    if (version !== undefined) to.push({ ...present, place: version.place });
    this.run = null;
    return version;
  }
}
