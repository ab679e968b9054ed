/** A picture, where it was drawn. A coordinate is null if the code gave no number for it. */
export interface Box {
  readonly name: string;
  readonly x: number | null;
  readonly y: number | null;
  readonly width: number;
  readonly height: number;
}

/** What one program did in one moment. */
export interface Scene {
  readonly drawn: readonly Box[];
  /** What was called, returned, printed or thrown. */
  readonly events: readonly string[];
}

export interface Moment {
  /** Counted from 1. Null in a case that has no frames. */
  readonly frame: number | null;
  /** The mouse, or a point that the case asks about. */
  readonly pointer: readonly [x: number, y: number, state: "up" | "down" | "point"] | null;
  /** Things that the case has put in place and never draws, such as a target. */
  readonly placed: readonly Box[];
  /** Null if the reference cannot show it. */
  readonly expected: Scene | null;
  readonly actual: Scene;
  /** Whether the two differ in what the check looks at. */
  readonly differs: boolean;
}

/** The moments of a failed case that matter. */
export interface Replay {
  readonly moments: readonly Moment[];
  /** The moment in which it goes wrong, or else the last. */
  readonly turn: number;
}
