import { readSave, withPostscript } from "../../adventure/session/saveFile";
import { readStored, storageKey, storedNames, writeStored } from "../storage";

/** A save that would otherwise have been overwritten. */
export interface KeptSave {
  readonly name: string;
  readonly time: number;
  readonly text: string;
}

interface Stored {
  readonly save: string | null | undefined;
  readonly postscript: string | null | undefined;
}

/** Where one game's save lives. It never writes over anything that it has not read. */
export class SaveStore {
  /** Chromium shares one storage among all file:// pages, so the name has the page's own path. */
  private readonly identity: string;
  private lastSeen: Stored = { save: undefined, postscript: undefined };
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
    return textOf((this.lastSeen = storedAt(this.slot)));
  }

  /** The latest save of this very edition from another path, or else of this path under another title. */
  findElsewhere(fingerprint: string): string | null {
    const saves = storedNames("save:")
      .flatMap((name) => {
        const text = textOf(storedAt(name)) ?? "";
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
    if (!this.isAsLastSeen()) this.precious = textOf(storedAt(this.slot)) ?? this.precious;
    if (this.precious !== null && !this.keep(this.precious)) return false;
    if (!writeStored(this.slot, text)) return false;
    writeStored(postscriptOf(this.slot), null);
    this.lastSeen = { save: text, postscript: null };
    return true;
  }

  /** Returns false if the whole save has to be written instead. */
  amend(postscript: string): boolean {
    if (!this.isAsLastSeen() || !writeStored(postscriptOf(this.slot), postscript)) return false;
    this.lastSeen = { ...this.lastSeen, postscript };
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
      const isOurs = [this.slot, postscriptOf(this.slot)].some((name) => key === storageKey(name));
      if (isOurs && newValue !== null) listener();
    });
  }

  private isAsLastSeen(): boolean {
    const { save, postscript } = storedAt(this.slot);
    return save === this.lastSeen.save && postscript === this.lastSeen.postscript;
  }
}

function postscriptOf(slot: string): string {
  return `after:${slot}`;
}

function storedAt(slot: string): Stored {
  return { save: readStored(slot), postscript: readStored(postscriptOf(slot)) };
}

function textOf({ save, postscript }: Stored): string | null | undefined {
  return save && postscript ? withPostscript(save, postscript) : save;
}
