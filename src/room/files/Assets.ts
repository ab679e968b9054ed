import { describeMismatch, isFitted } from "../pictures/background";
import { fittedTo, plainPicture, type Scaling, scaledTo, sizeWithin } from "../pictures/scaling";
import { FileIndex, type Listed } from "./FileIndex";
import { type GameFolder, PICTURE_FOLDERS, SOUND_FOLDERS } from "./folder";
import { MISSING_PICTURE, USUAL_SIZE } from "../game/game";
import type { Size } from "../game/geometry";
import { LIMITS, MB } from "./limits";
import { PICTURE_EXTENSIONS, ROOM_EXTENSIONS, SOUND_EXTENSIONS, stemOf } from "../names";
import type { PictureInfo, PictureType } from "../pictures/pictureFormats";
import { examinePicture } from "../pictures/pictureInfo";
import { isSaying, type Place, type Problems, say, type Saying } from "../problems/problem";
import type { Suggester } from "../problems/Suggester";

export interface Asset {
  readonly name: string;
  /** Empty for a picture that the reader has made itself. */
  readonly path: string;
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** Its width and height are those at which it is shown. */
export interface PictureAsset extends Asset, Scaling {
  readonly type: PictureType;
  readonly label?: string;
}

/** A picture as its file has it. */
interface Original extends Omit<Asset, "name" | "type">, PictureInfo {
  readonly listed: Listed;
}

export interface Look {
  readonly pictures: readonly string[];
  readonly width: number;
  readonly height: number;
  /** What the picture calls itself. */
  readonly label?: string;
}

/** With no height, a picture keeps its shape. */
export interface Wanted {
  readonly width: number;
  readonly height: number | undefined;
}

/** The line that wants a file, and what else it could do if there is none. */
type Asker = Place & { readonly instead?: Saying };

/** Why a file cannot be used. */
class Refusal extends Error {
  constructor(readonly saying: Saying) {
    super(saying.code);
  }
}

const unusable = (path: string, cause: Saying): Refusal =>
  new Refusal(say("unusableFile", { path, cause }));

const tooMuch = (path: string): Saying => say("tooMuch", { path, most: LIMITS.allAssetBytes / MB });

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
  /** One file can be shown at several sizes, and also be a fitted background. */
  private readonly shown = new Map<Original, Map<string, PictureAsset>>();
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

  /** Whether a look's picture is a real one, and no placeholder. */
  isShown(name: string = ""): boolean {
    return this.takenNames.has(name);
  }

  /** A thing's picture or numbered pictures; a placeholder's if they cannot be had. */
  look(written: string, place: Asker, wanted?: Wanted): Look {
    const key = wanted ? `${wanted.width}\n${wanted.height}\n${written}` : written;
    const known = this.looks.get(key);
    if (known !== undefined) return known;
    const frames = this.stemsOf(written, place).flatMap((stem) => {
      const original = this.original(stem, place);
      if (original === null) return [];
      const { width, height = Math.ceil((original.height * width) / original.width) } =
        wanted ?? original;
      return [this.show(original, scaledTo({ width, height }, original), place)];
    });
    const [first] = frames;
    if (first === undefined) return { pictures: [stemOf(written)], ...MISSING_PICTURE };

    const odd = frames.find(
      ({ width, height }) => width !== first.width || height !== first.height,
    );
    if (odd !== undefined)
      this.problems.add(place, say("oddSize", { path: odd.path, first: first.path }));
    const look = {
      pictures: frames.map(({ name }) => name),
      width: first.width,
      height: first.height,
      label: first.label,
    };
    this.looks.set(key, look);
    return look;
  }

  /** One picture, made smaller if it does not fit in `frame`. */
  within(
    written: string,
    place: Place,
    frame: Size,
  ): Omit<PictureAsset, "path" | "type" | "bytes"> {
    const [stem = written] = this.stemsOf(written, place);
    const original = this.original(stem, place);
    if (original === null) return { name: stemOf(written), ...MISSING_PICTURE };
    return this.show(original, scaledTo(sizeWithin(frame, original), original), place);
  }

  /** The look of a thing that is not seen. */
  blank(size: Size): Look {
    return { pictures: [this.plain("area", size, 0)], ...size };
  }

  /** The name of a picture that dims a room. */
  veil(size: Size): string {
    return this.plain("veil", size, 0.7);
  }

  /** The name of a room's picture. In a game with a `shape`, every one is fitted. */
  background(written: string, place: Place, shape: Size | null): string {
    const [stem = written] = this.stemsOf(written, place);
    const original = this.original(stem, place);
    if (original === null) return stemOf(written);
    if (shape !== null || isFitted(original)) {
      const fitted = fittedTo(shape ?? USUAL_SIZE, original, shape !== null);
      return this.show(original, fitted, place).name;
    }
    this.warnOf(original, describeMismatch(original), place);
    return this.show(original, scaledTo(original, original), place).name;
  }

  /** Its index in `sounds`. */
  sound(written: string, place: Place): number | null {
    const sound = this.load("sound", written, place, (listed) => {
      const file = this.read(listed);
      const type = soundTypeOf(file.bytes);
      if (type === undefined) throw unusable(file.path, say("notSound"));
      const asset = { ...file, type, name: this.nameFor("~", listed) };
      this.sounds.push(asset);
      return asset;
    });
    return sound && this.sounds.indexOf(sound);
  }

  private warnOf({ path }: Original, cause: Saying | undefined, place: Place): void {
    if (cause !== undefined) this.problems.add(place, say("flawedFile", { path, cause }));
  }

  private stemsOf(written: string, place: Place): string[] {
    const numbered = this.pictureFiles.frames(written);
    const start = numbered[0]?.[0];
    if (start === undefined) return [written];
    const run = numbered.filter(([number], index) => number === start + index);
    if (run.length < numbered.length)
      this.problems.add(
        place,
        say("missingFrame", { name: stemOf(written) + (start + run.length) }),
      );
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
      this.warnOf(sharpest, sharpest.flaw, place);
      return sharpest;
    });
  }

  private show(original: Original, scaling: Scaling, place: Place): PictureAsset {
    const { listed, path, type, bytes, label } = original;
    const size = `${scaling.width}×${scaling.height}`;
    const isResized = size !== `${original.width}×${original.height}` && !scaling.fittedFrom;
    const key = scaling.fittedFrom ? "fitted" : size;
    const copies = this.shown.get(original) ?? new Map<string, PictureAsset>();
    const known = copies.get(key);
    if (known !== undefined) return known;
    // A page holds a whole copy for each size, unless that can be shrunk.
    if (isResized && copies.size > 0 && !scaling.pixels && !this.hasRoomFor(bytes.length))
      this.problems.add(place, tooMuch(path));
    const name = this.nameFor(
      "",
      isResized ? { ...listed, stem: `${listed.stem} ${size}` } : listed,
    );
    const asset = { name, path, type, bytes, label, ...scaling };
    this.shown.set(original, copies.set(key, asset));
    this.pictures.push(asset);
    return asset;
  }

  private plain(sort: string, size: Size, opacity: number): string {
    // No file's name has a slash.
    const name = `/${sort} ${size.width}×${size.height}`;
    if (!this.takenNames.has(name)) this.pictures.push({ name, ...plainPicture(size, opacity) });
    this.takenNames.add(name);
    return name;
  }

  private hasRoomFor(bytes: number): boolean {
    return (this.bytesSoFar += bytes) <= LIMITS.allAssetBytes;
  }

  private load<T extends Asset | Original>(
    sort: "picture" | "sound",
    written: string,
    place: Asker,
    create: (listed: Listed) => T,
  ): T | null {
    const [listed, rival] = (sort === "picture" ? this.pictureFiles : this.soundFiles).find(
      written,
    );
    if (listed === undefined) {
      this.problems.add(place, this.describeMissing(sort, written, place.instead ?? null));
      return null;
    }
    if (rival !== undefined) {
      this.problems.add(
        place,
        say("rivalFiles", { name: written, one: listed.file, other: rival.file }),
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
    this.problems.add(place, result.saying);
    return null;
  }

  private readPicture(listed: Listed): Original {
    const file = this.read(listed);
    const info = examinePicture(file.bytes);
    if (isSaying(info)) throw unusable(file.path, info);
    if (Math.max(info.width, info.height) > LIMITS.pictureSide)
      throw unusable(
        file.path,
        say("largePicture", { width: info.width, height: info.height, most: LIMITS.pictureSide }),
      );
    return { listed, path: file.path, bytes: file.bytes, ...info };
  }

  private read({ folder, file: name }: Listed): { path: string; bytes: Uint8Array } {
    const file = this.source.open(folder, name);
    if (typeof file === "string") throw unusable(name, say("unopened", { reason: file }));
    if (file.size > LIMITS.assetBytes)
      throw unusable(file.path, say("largeFile", { most: LIMITS.assetBytes / MB }));
    if (!this.hasRoomFor(file.size)) throw new Refusal(tooMuch(file.path));
    return { path: file.path, bytes: file.bytes() };
  }

  /** The file's stem, unless another file already goes by it. */
  private nameFor(space: string, { stem, folder, file }: Listed): string {
    let name = this.takenNames.has(space + stem) ? `${folder}/${file}` : stem;
    while (this.takenNames.has(space + name)) name = `./${name}`;
    this.takenNames.add(space + name);
    return name;
  }

  private describeMissing(
    sort: "picture" | "sound",
    written: string,
    instead: Saying | null,
  ): Saying {
    const [files, folders, others, endings] =
      sort === "picture"
        ? [this.pictureFiles, PICTURE_FOLDERS, SOUND_EXTENSIONS, say("pictureEndings")]
        : [
            this.soundFiles,
            SOUND_FOLDERS,
            PICTURE_EXTENSIONS,
            say("soundEndings", { endings: SOUND_EXTENSIONS.join(", .") }),
          ];
    const about = { sort, name: stemOf(written), endings, guess: null, home: null };
    if (this.problems.isFull) return say("noFile", about);

    const file = files.misnamed(written, [...ROOM_EXTENSIONS, "html", ...others]);
    const guess = file ? say("convert", { file }) : this.suggester.guess(about.name, files.stems());
    if (guess !== null) return say("noFile", { ...about, guess });
    const used = folders.find((folder) => folder !== "." && this.source.list(folder).length > 0);
    const folder = this.source.describe(used ?? (sort === "picture" ? "images" : "sounds"));
    const path = /[\\/]/.test(written) ? say("lastPart") : null;
    return say("noFile", { ...about, home: say("fileHome", { folder, path, instead }) });
  }
}
