import { describeMismatch, isFitted, ROOM_SIZE } from "../pictures/background";
import { FileIndex, type Listed } from "./FileIndex";
import { type GameFolder, PICTURE_FOLDERS, SOUND_FOLDERS } from "./folder";
import { MISSING_PICTURE } from "../game/game";
import type { Size } from "../game/geometry";
import { LIMITS, MB } from "./limits";
import { PICTURE_EXTENSIONS, ROOM_EXTENSIONS, SOUND_EXTENSIONS, stemOf } from "../names";
import type { PictureInfo, PictureType } from "../pictures/pictureFormats";
import { examinePicture } from "../pictures/pictureInfo";
import { type Place, type Problems, quoted } from "../problems/problem";
import type { Suggester } from "../problems/Suggester";

export interface Asset {
  readonly name: string;
  readonly path: string;
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** Its width and height are those at which it is shown. */
export interface PictureAsset extends Asset, Size {
  readonly type: PictureType;
  /** Its own size, if it is a background that is scaled and cropped to the room's. */
  readonly fittedFrom?: Size;
}

/** A picture as its file has it. */
interface Original extends Omit<Asset, "name" | "type">, PictureInfo {
  readonly listed: Listed;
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

/** Finds, checks and collects the pictures and sounds that a game names. */
export class Assets {
  readonly pictures: PictureAsset[] = [];
  readonly sounds: Asset[] = [];

  private readonly pictureFiles: FileIndex;
  private readonly soundFiles: FileIndex;
  private readonly loaded = new Map<Listed, Asset | Original | Refusal>();
  /** One file can be both: a thing at its own size, and a fitted background. */
  private readonly shown = {
    own: new Map<Original, PictureAsset>(),
    fitted: new Map<Original, PictureAsset>(),
  };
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
    const frames = this.stemsOf(written, place).flatMap((stem) => {
      const original = this.original(stem, place);
      return original === null ? [] : [this.show(original, "own")];
    });
    const [first] = frames;
    if (first === undefined) return { pictures: [stemOf(written)], ...MISSING_PICTURE };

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

  /** The name of a room's picture. */
  background(written: string, place: Place): string {
    const [stem = written] = this.stemsOf(written, place);
    const original = this.original(stem, place);
    if (original === null) return stemOf(written);
    if (isFitted(original)) return this.show(original, "fitted").name;
    const mismatch = describeMismatch(original);
    if (mismatch !== undefined) this.problems.warn(place, `${original.path} ${mismatch}`);
    return this.show(original, "own").name;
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

  private stemsOf(written: string, place: Place): string[] {
    const numbered = this.pictureFiles.frames(written);
    const start = numbered[0]?.[0];
    if (start === undefined) return [written];
    const run = numbered.filter(([number], index) => number === start + index);
    if (run.length < numbered.length) {
      const gap = `${stemOf(written)}${start + run.length}`;
      this.problems.warn(
        place,
        `There is no picture ${quoted(gap)}, so the animation ends before it.`,
      );
    }
    return run.map(([, stem]) => stem);
  }

  private original(written: string, place: Place): Original | null {
    return this.load("picture", written, place, (listed) => {
      const picture = this.readPicture(listed);
      const [source] = picture.isRendering ? this.pictureFiles.find(`${listed.stem}.svg`) : [];
      const sharpest =
        source?.extension === "svg" && source.folder === listed.folder
          ? this.readPicture(source)
          : picture;
      if (sharpest.flaw !== undefined)
        this.problems.warn(place, `${sharpest.path} ${sharpest.flaw}`);
      return sharpest;
    });
  }

  private show(original: Original, how: "own" | "fitted"): PictureAsset {
    const known = this.shown[how].get(original);
    if (known !== undefined) return known;
    const { listed, path, type, bytes, width, height } = original;
    const own = { name: this.nameFor("", listed), path, type, bytes, width, height };
    const asset = how === "own" ? own : { ...own, ...ROOM_SIZE, fittedFrom: { width, height } };
    this.shown[how].set(original, asset);
    this.pictures.push(asset);
    return asset;
  }

  private load<T extends Asset | Original>(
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

  private readPicture(listed: Listed): Original {
    const file = this.read(listed);
    const info = examinePicture(file.bytes);
    if (typeof info === "string") throw new Refusal(`${file.path} ${info}`);
    if (Math.max(info.width, info.height) > LIMITS.pictureSide) {
      throw new Refusal(
        `${file.path} is ${info.width}×${info.height}. A picture may have at most ${LIMITS.pictureSide} pixels a side.`,
      );
    }
    return { listed, path: file.path, bytes: file.bytes, ...info };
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
    let name = this.takenNames.has(space + stem) ? `${folder}/${file}` : stem;
    while (this.takenNames.has(space + name)) name = `./${name}`;
    this.takenNames.add(space + name);
    return name;
  }

  private describeMissing(sort: "picture" | "sound", written: string): string {
    const [files, endings] =
      sort === "picture"
        ? [this.pictureFiles, ".png, .svg, .jpg, .webp and the like"]
        : [this.soundFiles, `.${SOUND_EXTENSIONS.join(", .")}`];
    const name = stemOf(written);
    const start = `There is no ${sort} ${quoted(name)} (${endings}).`;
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
