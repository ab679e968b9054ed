import { entriesTo, type Entry, movesTo } from "./history";
import type { SavedMove } from "./SavedMove";
import { type Edition, type Save, writePostscript, writeSave } from "./saveFile";

/** Each returns false if it could not store the text. */
export interface Shelf {
  write(save: string): boolean;
  amend(postscript: string): boolean;
}

type Runs = Save["beforeRestarts"];

/** In characters. A shorter save is written whole every time. */
export const LONG_SAVE = 20_000;
const MOST_ADDED_MOVES = 50;

/** Stores a game after each move and each undo, at a cost that does not grow with its length. */
export class SaveWriter {
  /** The long save that was last written whole, with the count of its moves up to each entry. */
  private base: { time: number; runs: Runs; counts: ReadonlyMap<Entry, number> } | null = null;

  constructor(
    private readonly shelf: Shelf,
    private readonly edition: Edition,
    private readonly tally: () => Save["tally"] = () => undefined,
  ) {}

  textOf(latest: Entry, beforeRestarts: Runs, time: number = Date.now()): string {
    return writeSave({
      ...this.edition,
      tally: this.tally(),
      time,
      moves: movesTo(latest),
      beforeRestarts,
    });
  }

  /** Returns false if storage is blocked or full. */
  store(latest: Entry, runs: Runs): boolean {
    const time = Date.now();
    if (this.amend(latest, runs, time)) return true;
    const text = this.textOf(latest, runs, time);
    this.base = null;
    if (!this.shelf.write(text)) return false;
    if (text.length < LONG_SAVE) return true;
    const counts = new Map(entriesTo(latest).map((entry, count) => [entry, count]));
    this.base = { time, runs, counts };
    return true;
  }

  private amend(latest: Entry, runs: Runs, time: number): boolean {
    const { base } = this;
    if (base?.runs !== runs) return false;
    const moves: SavedMove[] = [];
    for (let entry: Entry | null = latest; entry !== null; entry = entry.previous) {
      const kept = base.counts.get(entry);
      if (kept !== undefined)
        return this.shelf.amend(
          writePostscript({ to: base.time, time, kept, moves, tally: this.tally() }),
        );
      if (entry.move === null || moves.unshift(entry.move) > MOST_ADDED_MOVES) break;
    }
    return false;
  }
}
