// Which of a submission's files are its code: of two languages, several folders and several copies.
import { posix } from "node:path";
import { decodeText } from "../../room/text/decodeText";
import { CLASS_NAMES, ENDINGS, type Language, moduleNameOf } from "../assignment";
import { GraderError } from "../GraderError";
import type { SubmittedFile } from "./submissionFiles";

export interface Candidate {
  readonly file: SubmittedFile;
  readonly language: Language;
  /** The module that it is, or is a copy of. */
  readonly name: string;
  readonly folder: string;
  readonly copy: number;
}

export const LARGEST_SOURCE = 256 * 2 ** 10;
export const MOST_SOURCES = 40;
/** What browsers and Canvas add to the name of a later copy. */
const COPY_NUMBER = /(?:-(\d+)| ?\((\d+)\))+$/;
const CLASSES = new Set(CLASS_NAMES.map(moduleNameOf));

export const SPARE_COPY = /backup|copy|orig|skeleton|\bold\b|\bbak\b/i;

export const isClass = ({ name }: Candidate): boolean => CLASSES.has(name);

/** "src-2" is copy 2 of "src". */
export function copyOf(stem: string): { name: string; copy: number } {
  const [suffix = "", dashed, bracketed] = COPY_NUMBER.exec(stem) ?? [];
  return {
    name: stem.slice(0, stem.length - suffix.length),
    copy: Number(dashed ?? bracketed ?? 0),
  };
}

/** Higher is later. Where uploads have no numbers, a loose file is taken to amend the zips. */
export function recencyOf({ upload, zip }: SubmittedFile): number {
  if (zip === undefined) return upload ?? Number.MAX_SAFE_INTEGER;
  return zip.upload ?? copyOf(posix.parse(zip.path).name).copy;
}

export function candidatesIn(files: readonly SubmittedFile[]): Candidate[] {
  return files.flatMap((file) => {
    const ending = posix.extname(file.path).toLowerCase();
    const language = (Object.keys(ENDINGS) as Language[]).find((one) => ENDINGS[one] === ending);
    if (language === undefined) return [];
    const { name, copy } = copyOf(moduleNameOf(file.path));
    return { file, language, name, folder: posix.dirname(file.path), copy };
  });
}

/**
 * A folder where every class still has a TODO comes last. Otherwise the latest upload comes first,
 * and in it the folder with most of the seven classes; of equals, the least like a spare copy. In a
 * folder, the latest copy comes first.
 */
export async function bestFirst(candidates: readonly Candidate[]): Promise<Candidate[]> {
  const placeOf = ({ folder, language }: Candidate): string => `${language} ${folder}`;
  const classes = candidates.filter(isClass);
  const names = new Map<string, Set<string>>();
  for (const one of classes)
    names.set(placeOf(one), (names.get(placeOf(one)) ?? new Set<string>()).add(one.name));
  const isWorthReading = names.size > 1 && classes.length <= MOST_SOURCES;
  const worked = new Set<string>();
  for (const one of classes)
    if (!worked.has(placeOf(one)) && !(isWorthReading && (await hasTodo(one.file))))
      worked.add(placeOf(one));
  const work = (one: Candidate): number => Number(worked.has(placeOf(one)));
  const count = (one: Candidate): number => names.get(placeOf(one))?.size ?? 0;
  const spareness = ({ folder }: Candidate): number =>
    (SPARE_COPY.test(folder) ? 100 : 0) +
    (/(^|\/)src(\/|$)|^\.$/.test(folder) ? 0 : 50) +
    (folder === "." ? 0 : folder.split("/").length);
  const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return candidates.toSorted(
    (a, b) =>
      work(b) - work(a) ||
      recencyOf(b.file) - recencyOf(a.file) ||
      count(b) - count(a) ||
      spareness(a) - spareness(b) ||
      inOrder(placeOf(a), placeOf(b)) ||
      b.copy - a.copy ||
      inOrder(a.file.path, b.file.path),
  );
}

/** The file's text, or what is wrong with the zip that it is in. */
export async function textOf(file: SubmittedFile): Promise<string | Error> {
  try {
    return decodeText(await file.read());
  } catch (error) {
    if (error instanceof GraderError) throw error;
    return error as Error;
  }
}

async function hasTodo(file: SubmittedFile): Promise<boolean> {
  const text = file.size() <= LARGEST_SOURCE && (await textOf(file));
  return typeof text === "string" && text.includes('("TODO, step');
}
