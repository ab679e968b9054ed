import { readSave } from "../../adventure/session/saveFile";
import { readStored, storageKey, storedNames, writeStored } from "../storage";

/** A save that would otherwise have been overwritten. */
export interface KeptSave {
  readonly name: string;
  readonly time: number;
  readonly text: string;
}

/** Where one game's save lives. It never writes over anything that it has not read. */
export class SaveStore {
  /** Chromium shares one storage among all file:// pages, so the name has the page's own path. */
  private readonly identity: string;
  private lastSeen: string | null | undefined;
  /** Text in the slot that has to be set aside before it is replaced. */
  private precious: string | null = null;

  constructor(title: string) {
    this.identity = `${location.pathname}:${title}`;
  }

  private get slot(): string {
    return `save:${this.identity}`;
  }

  /** Undefined if storage is blocked. */
  read(): string | null | undefined {
    return (this.lastSeen = readStored(this.slot));
  }

  /** The latest save of this very edition from another path, or else of this path under another title. */
  findElsewhere(fingerprint: string): string | null {
    const saves = storedNames("save:")
      .flatMap((name) => {
        const text = readStored(name) ?? "";
        const save = readSave(text);
        return typeof save === "string" ? [] : [{ name, text, ...save }];
      })
      .sort((a, b) => b.time - a.time);
    const found =
      saves.find((save) => save.fingerprint === fingerprint) ??
      saves.find(({ name, title }) => name === `save:${location.pathname}:${title}`);
    return found?.text ?? null;
  }

  /** Returns false if storage is blocked or full. */
  write(text: string): boolean {
    const current = readStored(this.slot);
    if (current !== this.lastSeen && typeof current === "string") this.precious = current;
    if (this.precious !== null && !this.keep(this.precious)) return false;
    if (!writeStored(this.slot, text)) return false;
    this.lastSeen = text;
    return true;
  }

  /** Returns false if there is no room for a copy; the slot is then left alone until there is. */
  keep(text: string): boolean {
    const isKept =
      this.kept().some((kept) => kept.text === text) ||
      writeStored(`kept:${this.identity}:${Date.now()}`, text);
    this.precious = isKept ? null : text;
    return isKept;
  }

  kept(): KeptSave[] {
    const prefix = `kept:${this.identity}:`;
    return storedNames(prefix)
      .map((name) => ({
        name,
        time: Number(name.slice(prefix.length)),
        text: readStored(name) ?? "",
      }))
      .filter(({ time }) => time > 0)
      .sort((a, b) => b.time - a.time);
  }

  discard({ name }: KeptSave): void {
    writeStored(name, null);
  }

  onOtherTab(listener: () => void): void {
    window.addEventListener("storage", ({ key, newValue }) => {
      if (key === storageKey(this.slot) && newValue !== null) listener();
    });
  }
}
