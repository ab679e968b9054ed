export type Point = readonly [x: number, y: number];

export const WINDOW = { width: 1200, height: 800 };
/** A laptop, and a phone held either way. */
export const SCREENS = [
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];
export const PATIENCE_MS = 120_000;

/** One page of one browser. Input goes through the browser, as a user's does. */
export interface Driver {
  /** The browser's name and version. */
  readonly version: string;
  open(url: string): Promise<unknown>;
  /** Runs a function in the page, and awaits its result. */
  run(script: (...args) => unknown, ...args: unknown[]): Promise<unknown>;
  /** Presses the mouse button at the first point of the window, and lets go at the last. */
  stroke(path: readonly Point[]): Promise<void>;
  /** A character, or a name such as "ArrowLeft". */
  press(key: string): Promise<void>;
  /** Gives the page this many CSS pixels. */
  resize(size: typeof WINDOW): Promise<unknown>;
  /** The window as a PNG, in base64. */
  screenshot(): Promise<string>;
  /** The text of the file that `action` makes the page download. */
  download(action: () => Promise<void>): Promise<string>;
  close(): Promise<void>;
}
