import { FileIndex, type Listed } from "../room/files/FileIndex";
import { memoryFolder, PICTURE_FOLDERS, SOUND_FOLDERS } from "../room/files/folder";
import { fold, PICTURE_EXTENSIONS, SOUND_EXTENSIONS } from "../room/names";
import { folderOf } from "./layout";
import type { Project } from "./Project";

export type AssetSort = "picture" | "sound";

export function withoutFrameNumber(stem: string): string {
  return stem.replace(/[ _-]?\d+$/, "");
}

/** A project's pictures or sounds, found by name as the reader finds them. */
export class AssetShelf {
  private readonly index: FileIndex;
  private readonly pathOf: (listed: Listed) => string;

  constructor({ files, start }: Pick<Project, "files" | "start">, sort: AssetSort) {
    const folder = memoryFolder(files, folderOf(start));
    this.index =
      sort === "picture"
        ? new FileIndex(folder, PICTURE_FOLDERS, PICTURE_EXTENSIONS)
        : new FileIndex(folder, SOUND_FOLDERS, SOUND_EXTENSIONS);
    this.pathOf = (listed) => {
      const file = folder.open(listed.folder, listed.file);
      return typeof file === "string" ? "" : file.path;
    };
  }

  /** Every file of that very name, in any format. */
  filesNamed(name: string): string[] {
    return this.index.allNamed(name).map(this.pathOf);
  }

  /** The file that a name means, or the frames of its animation. */
  pathsOf(name: string): string[] {
    const { index } = this;
    const frames = index.frames(name).map(([, stem]) => stem);
    const stems = frames.length > 0 ? frames : [name];
    return stems.flatMap((stem) => index.find(stem).slice(0, 1)).map(this.pathOf);
  }

  /** One for each file, whatever formats it comes in. */
  stems(): string[] {
    return [...this.index.stems()];
  }

  /** The names that would play several numbered files in turn. */
  animations(): string[] {
    const bases = new Map(
      this.stems()
        .map(withoutFrameNumber)
        .map((base) => [fold(base), base]),
    );
    return [...bases.values()].filter((base) => this.index.frames(base).length > 1);
  }

  /** All that a line could name. */
  names(): string[] {
    return [...new Set([...this.animations(), ...this.stems()])];
  }
}

export function pathFor(sort: AssetSort, file: string): string {
  return `${sort === "picture" ? "images" : "sounds"}/${file}`;
}
