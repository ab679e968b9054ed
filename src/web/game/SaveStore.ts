import { type Edition, readSave, withPostscript } from "../../adventure/session/saveFile";
import { isSameGame } from "../../room/game/identity";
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
  private readonly name: string;
  private lastSeen: Stored = { save: undefined, postscript: undefined };
  /** Text in the slot that has to be set aside before it is replaced. */
  private precious: string | null = null;
  /** Where this game was saved before it had its present title or id. */
  private formerSlot: string | null = null;

  constructor(private readonly edition: Edition) {
    const { identity, title } = edition;
    this.name = identity.id === null ? nameHere(title) : `id:${identity.id}`;
  }

  private get slot(): string {
    return `save:${this.name}`;
  }

  /** What is in the slot. Undefined if storage is blocked. */
  read(): string | null | undefined {
    return textOf((this.lastSeen = storedAt(this.slot)));
  }

  /** The save to go on from, which is in another slot if the page has been moved or retitled. */
  find(): string | null | undefined {
    const stored = this.read();
    if (stored !== null) return stored;
    const { identity, title } = this.edition;
    const saves = storedNames("save:")
      .flatMap((slot) => {
        const text = textOf(storedAt(slot)) ?? "";
        const save = readSave(text);
        return typeof save === "string" ? [] : [{ ...save, slot, text }];
      })
      .sort((a, b) => b.time - a.time);
    const here = saves.filter((save) => save.slot === `save:${nameHere(save.title)}`);
    const renamed = here.find((save) => save.identity && isSameGame(save.identity, identity));
    this.formerSlot = renamed?.slot ?? null;
    const found =
      renamed ??
      saves.find((save) => save.fingerprint === this.edition.fingerprint) ??
      // The game has been given an id, or the save has no identity and only its moves can tell.
      here.find((save) => save.title === title || !save.identity);
    return found?.text ?? null;
  }

  /** Returns false if storage is blocked or full. */
  write(text: string): boolean {
    if (!this.isAsLastSeen()) this.precious = textOf(storedAt(this.slot)) ?? this.precious;
    if (this.precious !== null && !this.keep(this.precious)) return false;
    if (!writeStored(this.slot, text)) return false;
    writeStored(postscriptOf(this.slot), null);
    if (this.formerSlot !== null)
      for (const name of [this.formerSlot, postscriptOf(this.formerSlot)]) writeStored(name, null);
    this.formerSlot = null;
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
      writeStored(`kept:${this.name}:${Date.now()}`, text);
    this.precious = isKept ? null : text;
    return isKept;
  }

  kept(): KeptSave[] {
    const prefix = `kept:${this.name}:`;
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
    // A tab that was frozen has heard nothing.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && !this.isAsLastSeen() && storedAt(this.slot).save) listener();
    });
  }

  private isAsLastSeen(): boolean {
    const { save, postscript } = storedAt(this.slot);
    return save === this.lastSeen.save && postscript === this.lastSeen.postscript;
  }
}

/** Chromium shares one storage among all file:// pages, so the name has the page's own path. */
function nameHere(title: string): string {
  return `${location.pathname}:${title}`;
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
