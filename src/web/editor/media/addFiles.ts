// The author's own pictures, sounds and language files, dropped on the page or chosen.
import type { AssetSort } from "../../../project/AssetShelf";
import { PLAIN_BACKGROUND, setBackground } from "../../../project/edits/header";
import { renameRoom } from "../../../project/edits/rooms";
import { holdingsOf, inNameOrder, languageFilesOf } from "../../../project/holdings";
import { fileOf, ProjectError } from "../../../project/layout";
import { fitBackgrounds, isBare, roomNameFor, setShape, shapeFor } from "../../../project/photos";
import type { Project } from "../../../project/Project";
import {
  removeHolding,
  standingOf,
  storeAs,
  storeAsFrames,
  storeBeside,
  type Upload,
} from "../../../project/uploads";
import { LIMITS, MB } from "../../../room/files/limits";
import type { Point } from "../../../room/game/geometry";
import { extensionOf, fold, WORDS_EXTENSION } from "../../../room/names";
import { addLinkedRoom, addPictured } from "../addToRoom";
import type { Workbench } from "../Workbench";
import { askUse, listOf, type Use } from "./askUse";
import { readBytes, readUpload, reasonIn } from "./readUpload";

interface Batch {
  readonly uploads: Upload[];
  /** By file name. */
  readonly languages: Map<string, Uint8Array>;
  readonly refusals: string[];
}

const MOST_REFUSALS = 3;

/** All of them are one step of the history. Returns what the author should be told. */
export async function addFiles(
  bench: Workbench,
  files: readonly File[],
  centre: Point | null,
  given?: Use,
): Promise<string> {
  if (files.length > LIMITS.rooms) return `Add at most ${LIMITS.rooms} files at a time.`;
  const { project } = bench;
  const { uploads, languages, refusals } = await readBatch(bench, files);
  if (bench.project !== project) return "Another game was opened, so the files were not added.";
  const standings = new Map(uploads.map((upload) => [upload, standingOf(project, upload)]));
  const having = (standing: string): Upload[] =>
    uploads.filter((upload) => standings.get(upload) === standing);
  const [wanted, rivals] = [having("wanted"), having("rival")];
  const answer = await askUse(having("new").filter(isPicture), rivals, given);
  if (answer === null) return "";

  const replacing = answer.replaces ? rivals : [];
  const inPlace = [...wanted, ...replacing];
  const beside = uploads.filter((upload) => !inPlace.includes(upload));
  const more = refusals.length - MOST_REFUSALS;
  try {
    return project
      .act(() => {
        for (const upload of inPlace) storeAs(project, upload);
        const sounds = beside
          .filter((upload) => !isPicture(upload))
          .map((upload) => ({ name: storeBeside(project, upload) }));
        return [
          ...refusals.slice(0, MOST_REFUSALS),
          more > 0 && `And ${more} more could not be added.`,
          replacing.length > 0 && `Replaced ${listOf(replacing)}. Undo goes back.`,
          sounds.length > 0 && `Added ${listOf(sounds)}, to pick as a sound or as music.`,
          ...[...languages].map(([name, bytes]) => storeLanguage(project, name, bytes)),
          place(bench, beside.filter(isPicture), answer.use, centre),
        ];
      })
      .filter(Boolean)
      .join(" ");
  } catch (error) {
    return `Nothing was added. ${reasonIn(error)}`;
  }
}

/** In place of whatever has that name. Returns what the author should be told. */
export async function addFileAs(
  { project }: Workbench,
  file: File,
  name: string,
  sort?: AssetSort,
): Promise<string> {
  try {
    storeAs(project, { ...(await readUpload(file, sort)), name });
    return `"${name}" is now ${file.name}. Undo goes back.`;
  } catch (error) {
    return reasonIn(error);
  }
}

const isPicture = ({ sort }: Upload): boolean => sort === "picture";

/** In order of name, and one at a time: a decoded photo takes some 50 MB. */
async function readBatch({ notify }: Workbench, files: readonly File[]): Promise<Batch> {
  const batch: Batch = { uploads: [], languages: new Map(), refusals: [] };
  for (const [index, file] of files.toSorted((a, b) => inNameOrder(a.name, b.name)).entries()) {
    notify(`Reading file ${index + 1} of ${files.length}…`);
    try {
      if (extensionOf(file.name) !== WORDS_EXTENSION) batch.uploads.push(await readUpload(file));
      else if (file.size <= LIMITS.wordsBytes)
        batch.languages.set(file.name, await readBytes(file));
      else throw new ProjectError(`${file.name} is larger than ${LIMITS.wordsBytes / MB} MB.`);
    } catch (error) {
      batch.refusals.push(reasonIn(error));
    }
  }
  notify("");
  return batch;
}

function storeLanguage(project: Project, name: string, bytes: Uint8Array): string {
  const old = languageFilesOf(project).find((path) => fold(fileOf(path)) === fold(name));
  const path = old ?? `languages/${name}`;
  project.put(path, bytes);
  const isSpoken = project.read().languagePaths.includes(path);
  return `${old ? "Replaced" : "Added"} ${name}.${isSpoken ? "" : " To use it, set the language under Game."}`;
}

function place(
  bench: Workbench,
  pictures: readonly Upload[],
  use: Use,
  centre: Point | null,
): string {
  const { project } = bench;
  if (pictures.length === 0) return "";
  if (use === "rooms") return addRooms(bench, pictures);
  const names =
    use === "animation"
      ? [storeAsFrames(project, pictures)]
      : pictures.map((upload) => storeBeside(project, upload));
  if (use === "files") return `Added ${listOf(names.map((name) => ({ name })))} under Files.`;
  for (const name of names)
    if (use === "background") setBackground(project, bench.room, name);
    else addPictured(bench, name, names.length === 1 ? centre : null);
  if (use === "background") fitBackgrounds(project, names);
  return "";
}

/** Each has a way back to the one before. A bare room takes the first photo. */
function addRooms(bench: Workbench, photos: readonly Upload[]): string {
  const { project } = bench;
  const fillsRoom = isBare(project, bench.room);
  if (fillsRoom && project.rooms().length === 1)
    setShape(project, shapeFor(photos.flatMap(({ size }) => size ?? [])));
  const added = photos.map((photo, index) => {
    const picture = storeBeside(project, photo);
    if (fillsRoom && index === 0) {
      setBackground(project, bench.room, picture);
      bench.showRoom(renameRoom(project, bench.room, roomNameFor(project, photo.name, bench.room)));
    } else addLinkedRoom(bench, roomNameFor(project, photo.name), picture);
    return { picture, room: bench.room };
  });
  fitBackgrounds(
    project,
    added.map(({ picture }) => picture),
  );
  const plain = holdingsOf(project, "picture").find(({ name }) => name === PLAIN_BACKGROUND);
  if (fillsRoom && plain?.uses.length === 0) removeHolding(project, "picture", plain.name);
  bench.showRoom(added[0]?.room ?? bench.room);
  if (fillsRoom && added.length === 1) return "";
  const count = added.length === 1 ? "a room" : `${added.length} rooms`;
  return `Added ${count}. To link one, drag across a door in the room before it, and add the effect "Go to a room".`;
}
