import * as z from "zod/mini";
import { FIELDS } from "../../review/typed";
import { readStored, storageKey, storedNames, writeStored } from "../storage";

const ENTRY = z.object({
  /** A `Person.key`. */
  person: z.string(),
  /** The student's own id, or "". It outlasts a submission, which may be renamed when sent again. */
  id: z.string(),
  field: z.enum(FIELDS),
  text: z.string(),
  parts: z.record(z.string(), z.string()),
  /** The words of the report's own mark, which the entry was typed over. */
  over: z.string(),
  /** The words of the mark in the gradebook that was last downloaded. */
  downloaded: z.optional(z.string()),
});

export type Entry = z.infer<typeof ENTRY>;
type Slot = Pick<Entry, "person" | "field">;

/** Each field of each student has a key of its own, so that two tabs cannot erase each other. */
export class EntryStore {
  private readonly prefix: string;
  private readonly entries: Map<string, Entry> = new Map();
  private readonly unsaved: Set<string> = new Set();
  private readonly isBlocked: boolean;

  constructor(classId: string) {
    // A later format takes other keys, so that an old report cannot spoil its entries.
    this.prefix = `review:v1:${classId}:`;
    this.isBlocked = readStored(this.prefix) === undefined;
    // A browser lists its keys in any order.
    for (const name of storedNames(this.prefix).sort()) this.load(name);
  }

  get isFailing(): boolean {
    return this.isBlocked || this.unsaved.size > 0;
  }

  all(): Entry[] {
    return [...this.entries.values()];
  }

  get(slot: Slot): Entry | undefined {
    return this.entries.get(this.nameOf(slot));
  }

  set(entry: Entry): void {
    const name = this.nameOf(entry);
    this.entries.set(name, entry);
    if (writeStored(name, JSON.stringify(entry))) this.unsaved.delete(name);
    else this.unsaved.add(name);
  }

  remove(slot: Slot): void {
    const name = this.nameOf(slot);
    this.entries.delete(name);
    this.unsaved.delete(name);
    writeStored(name, null);
  }

  onOtherTab(listener: () => void): void {
    window.addEventListener("storage", ({ key }) => {
      // If storage has been cleared, this page holds the only copy.
      if (key === null) for (const name of this.entries.keys()) this.unsaved.add(name);
      else if (key.startsWith(storageKey(this.prefix))) this.load(key.slice(storageKey("").length));
      else return;
      listener();
    });
  }

  private nameOf({ person, field }: Slot): string {
    return `${this.prefix}${field}:${person}`;
  }

  private load(name: string): void {
    try {
      this.entries.set(name, ENTRY.parse(JSON.parse(readStored(name) ?? "")));
    } catch {
      this.entries.delete(name);
    }
  }
}
