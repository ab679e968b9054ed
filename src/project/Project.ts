import { decodeText } from "../room/text/decodeText";
import { memoryFolder } from "../room/files/folder";
import { splitLines } from "../room/text/parseRoom";
import { readGame, type Reading } from "../room/readGame";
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
  readonly files: Map<string, Uint8Array>;
  private startPath: string;

  /** `start` is the path of the first room. The other rooms are the files beside it. */
  constructor(files: Files, start: string) {
    this.files = new Map([...files].filter(([path]) => path !== MANIFEST));
    this.startPath = start;
  }

  get start(): string {
    return this.startPath;
  }

  set start(path: string) {
    this.startPath = path;
    this.onChange([]);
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
    const lineEnd = this.rawText(room).includes("\r\n") ? "\r\n" : "\n";
    this.put(room, new TextEncoder().encode(text.replaceAll("\n", lineEnd)));
  }

  put(path: string, bytes: Uint8Array): void {
    this.files.set(path, bytes);
    this.onChange([path]);
  }

  move(from: string, to: string): void {
    const bytes = this.files.get(from) ?? new Uint8Array();
    this.files.delete(from);
    this.files.set(to, bytes);
    if (this.startPath === from) this.startPath = to;
    this.onChange([from, to]);
  }

  remove(path: string): void {
    if (this.startPath === path) this.startPath = this.rooms()[1] ?? path;
    this.files.delete(path);
    this.onChange([path]);
  }

  /** `also` are rooms to read even if nothing leads to them. */
  read(also: readonly string[] = []): Reading {
    return readGame(
      memoryFolder(this.files, folderOf(this.start)),
      fileOf(this.start),
      also.map(fileOf),
    );
  }

  /** All the files, with a manifest if the command line would need one to find the start. */
  toFiles(): Files {
    const isFound =
      obviousStart(this.rooms()) === this.start && ["", "rooms/"].includes(folderOf(this.start));
    if (isFound) return this.files;
    return new Map(this.files).set(MANIFEST, new TextEncoder().encode(writeManifest(this.start)));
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
