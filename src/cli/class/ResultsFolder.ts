import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { oneLine } from "../../grader/oneLine";
import { tryFile } from "../InputError";
import { type Content, writeOutput } from "../writeOutput";

/** What a run remembers for the next. */
export const STATE = ".escape-room";
const LEDGER = `${STATE}/written.v1.txt`;
const EARLIER = "earlier";

export function digestOf(content: Content): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}

/** Replaces what an earlier run wrote, and keeps whatever a person has changed. */
export class ResultsFolder {
  /** A line for each file that a run has written: its digest, then its name. */
  private readonly ledger: Set<string>;

  /** Throws at once if nothing can be written there. */
  constructor(
    readonly path: string,
    private readonly force: boolean,
  ) {
    const probe = `${STATE}/probe`;
    tryFile("write in", path, () => mkdirSync(this.placeOf(STATE), { recursive: true }));
    for (const name of [probe, `.${posix.basename(probe)}`]) {
      tryFile("write in", path, () => appendFileSync(this.placeOf(name), "?"));
      rmSync(this.placeOf(name));
    }
    this.ledger = new Set(this.read(LEDGER)?.toString().split("\n"));
  }

  placeOf(name: string): string {
    return join(this.path, name);
  }

  read(name: string): Buffer | null {
    const place = this.placeOf(name);
    return tryFile("read", place, () =>
      statSync(place, { throwIfNoEntry: false }) ? readFileSync(place) : null,
    );
  }

  /** For the run's own memory, which no person edits. */
  remember(name: string, content: Content): void {
    writeOutput(this.placeOf(`${STATE}/${name}`), content, true);
  }

  recall(name: string): Buffer | null {
    return this.read(`${STATE}/${name}`);
  }

  /**
   * A file that a person has changed stays, and the new one gets a number. By force, or if the new
   * one `hasTheirChanges`, theirs moves into earlier/ instead. Returns the name that was written.
   */
  write(name: string, content: Content, hasTheirChanges: boolean = false): string {
    const theirs = this.changedByHand(name, content);
    if (theirs === null) return this.put(name, content);
    if (this.force || hasTheirChanges) {
      const copy = firstName(`${EARLIER}/${name}`, (one) => this.read(one)?.equals(theirs) ?? true);
      writeOutput(this.placeOf(copy), theirs, false);
      console.error(oneLine(`Your ${this.placeOf(name)} is now ${this.placeOf(copy)}`));
      return this.put(name, content);
    }
    const free = firstName(name, (one) => this.changedByHand(one, content) === null);
    console.error(
      oneLine(`Kept ${this.placeOf(name)} as it was. The new one is ${this.placeOf(free)}`),
    );
    return this.put(free, content);
  }

  private changedByHand(name: string, content: Content): Buffer | null {
    const there = this.read(name);
    if (there === null || there.length === 0 || there.equals(Buffer.from(content))) return null;
    return this.ledger.has(lineFor(name, there)) ? null : there;
  }

  /** The ledger comes first, so that a run cut short leaves no file that seems a person's. */
  private put(name: string, content: Content): string {
    const line = lineFor(name, content);
    const ledger = this.placeOf(LEDGER);
    if (!this.ledger.has(line)) tryFile("write", ledger, () => appendFileSync(ledger, `\n${line}`));
    this.ledger.add(line);
    // The file may be open in a spreadsheet, which on Windows forbids replacing it.
    if (!this.read(name)?.equals(Buffer.from(content)))
      writeOutput(this.placeOf(name), content, true);
    return name;
  }
}

function lineFor(name: string, content: Content): string {
  return `${digestOf(content)} ${JSON.stringify(name)}`;
}

/** Of `name`, "name (2).ext" and so on. */
function firstName(name: string, isFree: (name: string) => boolean): string {
  const { dir, name: stem, ext } = posix.parse(name);
  let free = name;
  for (let copy = 2; !isFree(free); copy++) free = posix.join(dir, `${stem} (${copy})${ext}`);
  return free;
}
