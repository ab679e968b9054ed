// Which of a submission's files are its code: of two languages, several folders and several copies.
import { posix } from "node:path";
import { decodeText } from "../../room/decodeText";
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

export const isClass = ({ name }: Candidate): boolean => CLASSES.has(name);

export function candidatesIn(files: readonly SubmittedFile[]): Candidate[] {
  return files.flatMap((file) => {
    const ending = posix.extname(file.path).toLowerCase();
    const language = (Object.keys(ENDINGS) as Language[]).find((one) => ENDINGS[one] === ending);
    if (language === undefined) return [];
    const written = moduleNameOf(file.path);
    const [suffix = "", dashed, bracketed] = COPY_NUMBER.exec(written) ?? [];
    const name = written.slice(0, written.length - suffix.length);
    const copy = Number(dashed ?? bracketed ?? 0);
    return { file, language, name, folder: posix.dirname(file.path), copy };
  });
}

/**
 * The folder with most of the seven classes comes first, unless every one still has a TODO; of
 * equals, the least like a spare copy. In a folder, the latest copy comes first.
 */
export function bestFirst(candidates: readonly Candidate[]): Candidate[] {
  const placeOf = ({ folder, language }: Candidate): string => `${language} ${folder}`;
  const classes = candidates.filter(isClass);
  const names = new Map<string, Set<string>>();
  for (const one of classes)
    names.set(placeOf(one), (names.get(placeOf(one)) ?? new Set<string>()).add(one.name));
  const isWorthReading = names.size > 1 && classes.length <= MOST_SOURCES;
  const worked = new Set(
    classes.filter(({ file }) => !(isWorthReading && hasTodo(file))).map(placeOf),
  );
  const work = (one: Candidate): number => Number(worked.has(placeOf(one)));
  const count = (one: Candidate): number => names.get(placeOf(one))?.size ?? 0;
  const spareness = ({ folder }: Candidate): number =>
    (/backup|copy|orig|skeleton|\bold\b|\bbak\b/i.test(folder) ? 100 : 0) +
    (/(^|\/)src(\/|$)|^\.$/.test(folder) ? 0 : 50) +
    (folder === "." ? 0 : folder.split("/").length);
  const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return candidates.toSorted(
    (a, b) =>
      work(b) - work(a) ||
      count(b) - count(a) ||
      spareness(a) - spareness(b) ||
      inOrder(placeOf(a), placeOf(b)) ||
      b.copy - a.copy ||
      inOrder(a.file.path, b.file.path),
  );
}

/** The file's text, or null if it is in a zip that is damaged. */
export function textOf(file: SubmittedFile): string | null {
  try {
    return decodeText(file.read());
  } catch (error) {
    if (error instanceof GraderError) throw error;
    return null;
  }
}

function hasTodo(file: SubmittedFile): boolean {
  return file.size() <= LARGEST_SOURCE && (textOf(file) ?? "").includes('("TODO, step');
}
