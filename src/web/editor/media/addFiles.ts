// The author's own pictures and sounds, dropped on the page or chosen.
import { type Copy, copyTypeOf } from "../../../export/shrinkPhotos";
import {
  AssetShelf,
  type AssetSort,
  pathFor,
  withoutFrameNumber,
} from "../../../project/AssetShelf";
import { freeName, usableName } from "../../../project/naming";
import { soundTypeOf } from "../../../room/files/Assets";
import type { Point, Size } from "../../../room/game/geometry";
import { LIMITS, MB } from "../../../room/files/limits";
import { extensionOf, keyOf, SOUND_EXTENSIONS } from "../../../room/names";
import { ENDINGS } from "../../../room/pictures/pictureFormats";
import { examinePicture } from "../../../room/pictures/pictureInfo";
import { isSaying, wordingOf } from "../../../room/problems/problem";
import { bytesOf } from "../../files";
import { addPictured } from "../addToRoom";
import { setBackground } from "../../../project/edits/header";
import { USUAL_SIZE } from "../../../room/game/game";
import { ask } from "../../dialog";
import { decodePicture, redraw } from "./redraw";
import type { Workbench } from "../Workbench";

const THING_SIDE = 200;

/** Returns what the author should be told. */
export async function addFiles(
  bench: Workbench,
  files: readonly File[],
  centre: Point | null,
): Promise<string> {
  const reports: string[] = [];
  const added = new Set<string>();
  const missing = missingPictures(bench);
  for (const file of files)
    reports.push(await addFileAs(bench, file, usableName(file.name), added));

  // Numbered pictures that come together are one animated thing.
  const shelf = new AssetShelf(bench.project, "picture");
  const isFrame = (name: string): boolean =>
    [...added].filter((other) => withoutFrameNumber(other) === withoutFrameNumber(name)).length >
      1 && shelf.pathsOf(withoutFrameNumber(name)).length > 1;
  const names = new Set(
    [...added].map((name) => (isFrame(name) ? withoutFrameNumber(name) : name)),
  );
  for (const name of names)
    if (!missing.has(keyOf(name))) addPictured(bench, name, names.size === 1 ? centre : null);
  return reports.join(" ").trim();
}

/** A picture that could do with a line of its own goes into `added`. */
export async function addFileAs(
  bench: Workbench,
  file: File,
  name: string,
  added: Set<string> = new Set(),
): Promise<string> {
  const extension = extensionOf(file.name);
  if (file.size > LIMITS.assetBytes)
    return `${file.name} is larger than ${LIMITS.assetBytes / MB} MB.`;
  if (!SOUND_EXTENSIONS.includes(extension)) return addPicture(bench, file, name, added);
  const bytes = await bytesOf(file);
  if (soundTypeOf(bytes) === undefined) return `${file.name} is not an MP3, Ogg, WAV or M4A sound.`;
  const stored = await store(bench, "sound", name, extension, bytes);
  return stored === null ? "" : `The effect ~${stored.name} now plays ${file.name}.`;
}

async function addPicture(
  bench: Workbench,
  file: File,
  name: string,
  added: Set<string>,
): Promise<string> {
  const bytes = await bytesOf(file);
  const verdict = examinePicture(bytes);
  const info = isSaying(verdict) ? null : verdict;
  const image = await decodePicture(new Blob([file], { type: info?.type ?? file.type }));
  if (image === null)
    return isSaying(verdict) && extensionOf(file.name) === "svg"
      ? `${file.name} ${wordingOf(verdict)}`
      : `${file.name} is not a picture or a sound that this browser can read.`;

  const size = info ?? { width: image.naturalWidth, height: image.naturalHeight };
  const room = bench.snapshot.reading.game.size;
  const question = `${file.name} is ${size.width}×${size.height}, and a room is ${room.width}×${room.height}.`;
  const use = isRoomSized(size)
    ? await ask("A large picture", question, [
        "Make it the background",
        "Shrink it to a thing",
        "Keep its size",
      ])
    : "Keep its size";
  if (use === null) return "";
  const isBackground = use === "Make it the background";
  const wanted = isBackground ? room : use === "Keep its size" ? size : thingSized(size);
  // A format that only this browser reads is redrawn too.
  const copy: Copy =
    info !== null && wanted.width === size.width && wanted.height === size.height
      ? { type: info.type, bytes }
      : await redraw(image, size, wanted, copyTypeOf(info?.type ?? "image/png"));

  const stored = await store(bench, "picture", name, ENDINGS[copy.type], copy.bytes);
  if (stored === null) return "";
  if (isBackground) setBackground(bench.project, bench.room, stored.name);
  else if (!stored.hasReplaced) added.add(stored.name);
  return stored.hasReplaced ? `The picture ${stored.name} is replaced.` : "";
}

function thingSized({ width, height }: Size): Size {
  const scaled = (side: number): number =>
    Math.max(1, Math.round((side * THING_SIDE) / Math.max(width, height)));
  return { width: scaled(width), height: scaled(height) };
}

/** Replaces nothing without asking. Null if the author thinks better of it. */
async function store(
  { project }: Workbench,
  sort: AssetSort,
  wanted: string,
  extension: string,
  bytes: Uint8Array,
): Promise<{ name: string; hasReplaced: boolean } | null> {
  const pathsOf = (name: string): string[] => new AssetShelf(project, sort).pathsOf(name);
  const namesakes = new AssetShelf(project, sort).filesNamed(wanted);
  const old = namesakes.length === 0 ? undefined : project.files.get(pathsOf(wanted)[0] ?? "");
  if (old?.length === bytes.length && old.every((byte, index) => byte === bytes[index]))
    return { name: wanted, hasReplaced: false };

  const answer =
    old === undefined
      ? "Keep both"
      : await ask("The name is taken", `This game already has a ${sort} called ${wanted}.`, [
          "Replace it",
          "Keep both",
        ]);
  if (answer === null) return null;
  const hasReplaced = answer === "Replace it";
  if (hasReplaced) for (const path of namesakes) project.remove(path);
  const name = hasReplaced
    ? wanted
    : freeName(wanted, (candidate) => pathsOf(candidate).length > 0);
  project.put(pathFor(sort, `${name}.${extension}`), bytes);
  return { name, hasReplaced };
}

function isRoomSized({ width, height }: Size): boolean {
  return width >= USUAL_SIZE.width || height >= USUAL_SIZE.height;
}

/** The pictures that lines are waiting for. Supplying one of them needs no new line. */
function missingPictures({ snapshot: { all } }: Workbench): Set<string> {
  const { things, rooms } = all.game;
  const found = new Set(all.pictures.map(({ name }) => name));
  const wanted = [
    ...things.flatMap((thing) => [thing, ...thing.views].flatMap(({ pictures }) => pictures)),
    ...rooms.map(({ background }) => background),
  ];
  return new Set(wanted.filter((name) => !found.has(name)).map(keyOf));
}
