import { decodeText } from "../room/text/decodeText";
import { memoryFolder } from "../room/files/folder";
import { LineMemory } from "../room/text/LineMemory";
import { splitLines } from "../room/text/parseRoom";
import { readGame, type Reading } from "../room/readGame";
import type { Place } from "../room/problems/problem";
import { History, type Version } from "./History";
import {
  fileOf,
  folderOf,
  isRoomFile,
  MANIFEST,
  obviousStart,
  ProjectError,
  readManifestStart,
  writeManifest,
} from "./layout";

export type Files = ReadonlyMap<string, Uint8Array>;

/** A game's files in memory. A file that is not edited keeps its very bytes. */
export class Project {
  /** Is told the paths that were written or removed; none if only the start has changed. */
  onChange: (paths: readonly string[]) => void = () => {};
  /** Tells where the author is, so that Undo can go back there. */
  place: () => Place = () => ({ file: this.start, line: 1 });
  private contents: Map<string, Uint8Array>;
  private startPath: string;
  private isActing: boolean = false;
  private readings: { game?: Reading; all?: Reading } = {};
  private trial: { choice: string; before: Version; after: Version } | null = null;
  private readonly memory: LineMemory = new LineMemory();

  /** `start` is the path of the first room. The other rooms are the files beside it. */
  constructor(
    files: Files,
    start: string,
    readonly history: History = new History(),
  ) {
    this.contents = new Map([...files].filter(([path]) => path !== MANIFEST));
    this.startPath = start;
  }

  get files(): Files {
    return this.contents;
  }

  get start(): string {
    return this.startPath;
  }

  set start(path: string) {
    this.write(() => (this.startPath = path));
  }

  /** All that `work` changes is one step of the history, and is told of at once. */
  act<Result>(work: () => Result, run?: string): Result {
    if (this.isActing) return work();
    const before = this.version();
    this.contents = new Map(before.files);
    this.isActing = true;
    try {
      const result = work();
      const paths = this.pathsChangedSince(before);
      this.isActing = false;
      if (paths.length === 0 && this.start === before.start) return result;
      this.history.record(before, run);
      this.onChange(paths);
      return result;
    } finally {
      // An action that fails half way leaves nothing behind.
      if (this.isActing) this.restore(before);
      this.isActing = false;
    }
  }

  /** One step, which first takes back the earlier tries at this `choice` if nothing else has changed. */
  tryInstead<Result>(choice: string, work: () => Result): Result {
    const { trial } = this;
    const goesOn =
      trial?.choice === choice &&
      trial.after.start === this.start &&
      this.pathsChangedSince(trial.after).length === 0;
    return this.act(() => {
      // Within an action the files are changed in place.
      const copy = (): Version => ({ ...this.version(), files: new Map(this.files) });
      const before = goesOn ? trial.before : copy();
      if (goesOn) this.restore(before);
      const result = work();
      this.trial = { choice, before, after: copy() };
      return result;
    });
  }

  /** Returns where the step was made, if there was one. */
  travel(way: "undo" | "redo"): Place | undefined {
    const present = this.version();
    const version = this.history[way](present);
    if (version === undefined) return undefined;
    this.restore(version);
    this.onChange(this.pathsChangedSince(present));
    return version.place;
  }

  /** The paths of the rooms, the first one first. */
  rooms(): string[] {
    const others = [...this.files.keys()].filter(
      (path) => isRoomFile(path) && folderOf(path) === folderOf(this.start) && path !== this.start,
    );
    return [this.start, ...others.sort()];
  }

  pathForRoom(name: string): string {
    return `${folderOf(this.start)}${name}.room`;
  }

  /** With "\n" between lines, whatever the file has. */
  textOf(room: string): string {
    return splitLines(this.rawText(room)).join("\n");
  }

  setText(room: string, text: string): void {
    if (this.files.has(room) && text === this.textOf(room)) return;
    const lineEnd = this.rawText(room).includes("\r\n") ? "\r\n" : "\n";
    this.put(room, new TextEncoder().encode(text.replaceAll("\n", lineEnd)));
  }

  put(path: string, bytes: Uint8Array): void {
    this.write(() => this.contents.set(path, bytes));
  }

  move(from: string, to: string): void {
    this.write(() => {
      const bytes = this.contents.get(from) ?? new Uint8Array();
      this.contents.delete(from);
      this.contents.set(to, bytes);
      if (this.startPath === from) this.startPath = to;
    });
  }

  remove(path: string): void {
    this.write(() => {
      if (this.startPath === path) this.startPath = this.rooms()[1] ?? path;
      this.contents.delete(path);
    });
  }

  /** The game as it would be played and exported. */
  read(): Reading {
    if (this.readings.game === undefined) this.memory.age();
    return (this.readings.game ??= this.readWith([]));
  }

  /** The same, with the rooms that nothing leads to. */
  readAll(): Reading {
    if (this.readings.all !== undefined) return this.readings.all;
    const game = this.read();
    const strays = this.rooms().filter((room) => !game.roomPaths.includes(room));
    return (this.readings.all = strays.length === 0 ? game : this.readWith(strays));
  }

  /** All the files, with a manifest if the command line would need one to find the start. */
  toFiles(): Files {
    const isFound =
      obviousStart(this.rooms()) === this.start && ["", "rooms/"].includes(folderOf(this.start));
    if (isFound) return this.files;
    return new Map(this.files).set(MANIFEST, new TextEncoder().encode(writeManifest(this.start)));
  }

  private readWith(also: readonly string[]): Reading {
    const folder = memoryFolder(this.files, folderOf(this.start));
    return readGame(folder, fileOf(this.start), also.map(fileOf), this.memory);
  }

  private write(change: () => unknown): void {
    this.act(() => {
      change();
      this.readings = {};
    });
  }

  private version(): Version {
    return { files: this.contents, start: this.start, place: this.place() };
  }

  private restore({ files, start }: Version): void {
    [this.contents, this.startPath, this.readings] = [new Map(files), start, {}];
  }

  private pathsChangedSince({ files }: Version): string[] {
    const paths = new Set([...files.keys(), ...this.files.keys()]);
    return [...paths].filter((path) => files.get(path) !== this.files.get(path));
  }

  private rawText(room: string): string {
    return decodeText(this.files.get(room) ?? new Uint8Array());
  }
}

/** The rooms that a game might start in: just one, unless the author has to say. */
export function possibleStarts(files: Files): string[] {
  const rooms = [...files.keys()].filter(isRoomFile).sort();
  const manifest = files.get(MANIFEST);
  const start =
    manifest === undefined ? obviousStart(rooms) : readManifestStart(decodeText(manifest));
  if (start !== undefined && !rooms.includes(start))
    throw new ProjectError(`${MANIFEST} starts the game in ${start}, but there is no such room.`);
  return start === undefined ? rooms : [start];
}
