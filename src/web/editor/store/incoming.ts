// Folders, zips and loose files, as the browser hands them over.
import { type FileWithPath, fromEvent } from "file-selector";
import {
  describeMisnamedRoom,
  isClutter,
  isRoomFile,
  isZip,
  ProjectError,
  selectGameFiles,
} from "../../../project/layout";
import { type Files, possibleStarts, Project } from "../../../project/Project";
import { unzipGame } from "../../../project/zip";
import { LIMITS, MB } from "../../../room/files/limits";
import { ask } from "../../dialog";
import { bytesOf } from "../../files";

export interface Incoming {
  readonly path: string;
  readonly file: File;
}

export function fromChooser(files: readonly File[]): Incoming[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Must be called during the drop event. */
export async function fromDrop(event: DragEvent): Promise<Incoming[]> {
  const files = (await fromEvent(event)) as FileWithPath[];
  return files
    .map((file) => ({ path: file.relativePath.replace(/^\.?\//, ""), file }))
    .filter(({ path }) => !isClutter(path));
}

/** Rather than some pictures and sounds for the game that is open. */
export function isGame(incoming: readonly Incoming[]): boolean {
  const paths = incoming.map(({ path }) => path);
  return (
    paths.some((path) => isRoomFile(path) || isZip(path)) ||
    describeMisnamedRoom(paths) !== undefined
  );
}

/** Null if the author is asked where the game starts, and does not say. */
export async function readProject(incoming: readonly Incoming[]): Promise<Project | null> {
  const files = await readFiles(incoming);
  const starts = possibleStarts(files);
  const start =
    starts.length === 1
      ? starts[0]
      : await ask("Open a game", "Which room does it start in?", starts);
  return start ? new Project(files, start) : null;
}

async function readFiles(incoming: readonly Incoming[]): Promise<Files> {
  const zip = incoming.some(({ path }) => isRoomFile(path))
    ? undefined
    : incoming.find(({ path }) => isZip(path));
  if (zip !== undefined && zip.file.size > 2 * LIMITS.allAssetBytes)
    throw new ProjectError(`It is larger than ${(2 * LIMITS.allAssetBytes) / MB} MB.`);
  if (zip !== undefined) return unzipGame(await bytesOf(zip.file));
  const selected = selectGameFiles(incoming.map((each) => ({ ...each, size: each.file.size })));
  return new Map(
    await Promise.all(
      [...selected].map(async ([path, { file }]) => [path, await bytesOf(file)] as const),
    ),
  );
}
