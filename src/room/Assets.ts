import { FileIndex, type Listed } from "./FileIndex";
import { type GameFolder, PICTURE_FOLDERS, SOUND_FOLDERS } from "./folder";
import { MISSING_PICTURE } from "./game";
import { LIMITS, MB } from "./limits";
import { bareName, PICTURE_EXTENSIONS, ROOM_EXTENSIONS, SOUND_EXTENSIONS } from "./names";
import { type PictureInfo, readPictureInfo } from "./pictureInfo";
import { type Place, type Problems, quoted } from "./problem";
import type { Suggester } from "./Suggester";

export interface Asset {
  readonly name: string;
  readonly path: string;
  readonly type: string;
  readonly bytes: Uint8Array;
}

export interface PictureAsset extends Asset {
  readonly width: number;
  readonly height: number;
}

export interface Look {
  readonly pictures: readonly string[];
  readonly width: number;
  readonly height: number;
}

/** Why a file cannot be used, in words that follow its path. */
class Refusal extends Error {}

const SOUND_SIGNATURES: readonly [RegExp, string][] = [
  [/^RIFF.{4}WAVE/s, "audio/wav"],
  [/^OggS/, "audio/ogg"],
  [/^(ID3|\xff[\xe0-\xff])/, "audio/mpeg"],
  [/^.{4}ftyp/s, "audio/mp4"],
];

export function soundTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return SOUND_SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}

/** The editor reads the same bytes after every keystroke. */
const knownInfo = new WeakMap<Uint8Array, PictureInfo>();

/** Finds, checks and collects the pictures and sounds that a game names. */
export class Assets {
  readonly pictures: PictureAsset[] = [];
  readonly sounds: Asset[] = [];

  private readonly pictureFiles: FileIndex;
  private readonly soundFiles: FileIndex;
  private readonly loaded = new Map<Listed, Asset | Refusal>();
  private readonly looks = new Map<string, Look>();
  private readonly takenNames = new Set<string>();
  private bytesSoFar: number = 0;

  constructor(
    private readonly source: GameFolder,
    private readonly problems: Problems,
    private readonly suggester: Suggester,
  ) {
    this.pictureFiles = new FileIndex(source, PICTURE_FOLDERS, PICTURE_EXTENSIONS);
    this.soundFiles = new FileIndex(source, SOUND_FOLDERS, SOUND_EXTENSIONS);
  }

  hasPicture(name: string): boolean {
    return this.pictureFiles.find(name).length > 0;
  }

  /** A thing's picture or numbered pictures; a placeholder's if they cannot be had. */
  look(written: string, place: Place): Look {
    const known = this.looks.get(written);
    if (known !== undefined) return known;
    const stems = this.hasPicture(written) ? [written] : this.animation(written, place);
    const frames = stems.flatMap((stem) => this.picture(stem, place) ?? []);
    const [first] = frames;
    if (first === undefined) return { pictures: [bareName(written)], ...MISSING_PICTURE };

    const odd = frames.find(
      ({ width, height }) => width !== first.width || height !== first.height,
    );
    if (odd !== undefined)
      this.problems.warn(
        place,
        `${odd.path} is not the size of ${first.path}, which decides where the thing can be pressed.`,
      );
    const look = {
      pictures: frames.map(({ name }) => name),
      width: first.width,
      height: first.height,
    };
    this.looks.set(written, look);
    return look;
  }

  sound(written: string, place: Place): string | null {
    const sound = this.load("sound", written, place, (listed) => {
      const file = this.read(listed);
      const type = soundTypeOf(file.bytes);
      if (type === undefined)
        throw new Refusal(`${file.path} is not an MP3, Ogg, WAV or M4A sound.`);
      const asset = { ...file, type, name: this.nameFor("~", listed) };
      this.sounds.push(asset);
      return asset;
    });
    return sound?.name ?? null;
  }

  private animation(written: string, place: Place): string[] {
    const numbered = this.pictureFiles.numbered(written);
    const start = numbered[0]?.[0];
    if (start === undefined || start > 1) return [written];
    const run = numbered.filter(([number], index) => number === start + index);
    if (run.length < numbered.length) {
      const gap = `${bareName(written)}${start + run.length}`;
      this.problems.warn(
        place,
        `There is no picture ${quoted(gap)}, so the animation ends before it.`,
      );
    }
    return run.map(([, stem]) => stem);
  }

  private picture(written: string, place: Place): PictureAsset | null {
    return this.load("picture", written, place, (listed) => {
      const { isRendering, ...picture } = this.readPicture(listed);
      const [source] = isRendering ? this.pictureFiles.find(`${listed.stem}.svg`) : [];
      const sharp =
        source?.extension === "svg" && source.folder === listed.folder
          ? this.readPicture(source)
          : picture;
      const asset = { ...sharp, name: this.nameFor("", listed) };
      this.pictures.push(asset);
      return asset;
    });
  }

  private load<T extends Asset>(
    sort: "picture" | "sound",
    written: string,
    place: Place,
    create: (listed: Listed) => T,
  ): T | null {
    const [listed, rival] = (sort === "picture" ? this.pictureFiles : this.soundFiles).find(
      written,
    );
    if (listed === undefined) {
      this.problems.missing(place, this.describeMissing(sort, written));
      return null;
    }
    if (rival !== undefined) {
      this.problems.missing(
        place,
        `${quoted(written)} could mean ${listed.file} or ${rival.file}. Rename one of them.`,
      );
      return null;
    }
    if (!this.loaded.has(listed)) {
      try {
        this.loaded.set(listed, create(listed));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.loaded.set(listed, error);
      }
    }
    const result = this.loaded.get(listed);
    if (!(result instanceof Refusal)) return result as T;
    this.problems.missing(place, result.message);
    return null;
  }

  private readPicture(listed: Listed): Omit<PictureAsset, "name"> & { isRendering?: true } {
    const file = this.read(listed);
    const info = knownInfo.get(file.bytes) ?? readPictureInfo(file.bytes);
    if (info === null) {
      const rule =
        listed.extension === "svg"
          ? "An SVG needs xmlns, and a size or a viewBox."
          : "Save it again as PNG or JPEG.";
      throw new Refusal(`${file.path} is damaged, or is not a picture. ${rule}`);
    }
    knownInfo.set(file.bytes, info);
    if (Math.max(info.width, info.height) > LIMITS.pictureSide) {
      throw new Refusal(
        `${file.path} is ${info.width}×${info.height}. A picture may have at most ${LIMITS.pictureSide} pixels a side.`,
      );
    }
    return { ...file, ...info };
  }

  private read({ folder, file: name }: Listed): { path: string; bytes: Uint8Array } {
    const file = this.source.open(folder, name);
    if (typeof file === "string") throw new Refusal(`${name} cannot be used: ${file}.`);
    if (file.size > LIMITS.assetBytes)
      throw new Refusal(`${file.path} is larger than ${LIMITS.assetBytes / MB} MB.`);
    this.bytesSoFar += file.size;
    if (this.bytesSoFar > LIMITS.allAssetBytes) {
      throw new Refusal(
        `With ${file.path}, the game's pictures and sounds come to more than ${LIMITS.allAssetBytes / MB} MB.`,
      );
    }
    return { path: file.path, bytes: file.bytes() };
  }

  /** The file's stem, unless another file already goes by it. */
  private nameFor(space: string, { stem, folder, file }: Listed): string {
    const name = this.takenNames.has(space + stem) ? `${folder}/${file}` : stem;
    this.takenNames.add(space + name);
    return name;
  }

  private describeMissing(sort: "picture" | "sound", written: string): string {
    const [files, extensions] =
      sort === "picture"
        ? [this.pictureFiles, PICTURE_EXTENSIONS]
        : [this.soundFiles, SOUND_EXTENSIONS];
    const name = bareName(written);
    const start = `There is no ${sort} ${quoted(name)} (.${extensions.join(", .")}).`;
    if (this.problems.isFull) return start;

    const misnamed = files.misnamed(written, [
      ...ROOM_EXTENSIONS,
      "html",
      ...(sort === "picture" ? SOUND_EXTENSIONS : PICTURE_EXTENSIONS),
    ]);
    if (misnamed !== null) return `${start} Rename or convert ${misnamed}.`;
    const suggestion = this.suggester.didYouMean(name, files.stems());
    if (suggestion !== "") return start + suggestion;
    const folders = sort === "picture" ? PICTURE_FOLDERS : SOUND_FOLDERS;
    const home =
      folders.find((folder) => folder !== "." && this.source.list(folder).length > 0) ??
      `${sort === "picture" ? "images" : "sounds"}`;
    const aboutPath = /[\\/]/.test(written) ? " Only the last part of a path counts." : "";
    return `${start} Put it in ${this.source.describe(home)}.${aboutPath}`;
  }
}
