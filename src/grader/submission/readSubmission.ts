import { posix } from "node:path";
import { CLASS_NAMES, ENDINGS, type Language, moduleNameOf } from "../assignment";
import {
  bestFirst,
  type Candidate,
  candidatesIn,
  isClass,
  LARGEST_SOURCE,
  MOST_SOURCES,
  textOf,
} from "./candidates";
import { listSubmission, listZip, type SubmittedFile } from "./submissionFiles";

export interface Source {
  readonly path: string;
  readonly text: string;
}

export interface Submission {
  readonly language: Language;
  /** The classes, and the student's own files that they use, by module name. */
  readonly sources: ReadonlyMap<string, Source>;
  /** Why a module that was looked for is not among them. */
  readonly absences: ReadonlyMap<string, string>;
  readonly notes: readonly string[];
}

export const SEVERAL_FOLDERS = "There are classes in";

/** How a file names another that it may need. */
const MENTIONS: Readonly<Record<Language, RegExp>> = {
  typescript: /\b(?:from|import|require)\s*\(?\s*["'](\.[^"'\n]{1,200})["']/g,
  java: /([\p{L}_$][\p{L}\d_$]*)/gu,
};
/** The grader has its own. */
const LIBRARY = new Set(["processing", "papplet", "pimage"]);

export function readSubmission(path: string): Submission {
  const notes: string[] = [];
  return submissionOf(listSubmission(path, notes), notes);
}

/** `notes` are what is already known of the files. More are added. */
export function submissionOf(sent: readonly SubmittedFile[], notes: string[]): Submission {
  const files = withZipOpened(sent, notes);
  const ranked = bestFirst(candidatesIn(files));
  const language = ranked[0]?.language ?? (files.some(isCompiledJava) ? "java" : "typescript");
  const candidates = ranked.filter((one) => one.language === language);
  if (ranked.some((one) => isClass(one) && one.language !== language))
    notes.push(`Classes came in both languages. The ${ENDINGS[language]} files were graded.`);
  const folders = new Set(candidates.filter(isClass).map(({ folder }) => folder));
  if (folders.size > 1) {
    const [best] = folders;
    notes.push(`${SEVERAL_FOLDERS} ${folders.size} folders. Those in ${best}/ were preferred.`);
  }

  const { sources, absences } = readWanted(candidates, language);
  for (const className of CLASS_NAMES) {
    const [name, fileName] = [moduleNameOf(className), className + ENDINGS[language]];
    const [taken, ...others] = candidates.filter((one) => one.name === name);
    if (taken === undefined) {
      absences.set(name, `${fileName} is missing.${hintAt(className, files)}`);
      continue;
    }
    const { path } = taken.file;
    const older = others
      .filter(({ folder }) => folder === taken.folder)
      .map(({ file }) => file.path);
    if (older.length > 0)
      notes.push(`${path} was graded as the latest, and not ${older.join(" or ")}.`);
    else if (posix.basename(path) !== fileName)
      notes.push(`${path} was taken for ${fileName}. Give it exactly that name.`);
  }
  return { language, sources, absences, notes };
}

function withZipOpened(files: readonly SubmittedFile[], notes: string[]): readonly SubmittedFile[] {
  const zips = files.filter(({ path }) => /\.zip$/i.test(path));
  if (candidatesIn(files).some(isClass)) return files;
  if (zips.length > 1) {
    const paths = zips.map(({ path }) => path).join(", ");
    notes.push(`There are several zips, so none was opened: ${paths}`);
  }
  return zips.length === 1 ? zips.flatMap((zip) => listZip(zip, notes)) : files;
}

function readWanted(
  candidates: readonly Candidate[],
  language: Language,
): { sources: Map<string, Source>; absences: Map<string, string> } {
  const sources = new Map<string, Source>();
  const absences = new Map<string, string>();
  const best = new Map<string, SubmittedFile>();
  // A helper may really be called "level-1".
  for (const { name, file } of candidates.toReversed())
    best.set(moduleNameOf(file.path), file).set(name, file);

  const wanted = new Set(CLASS_NAMES.map(moduleNameOf));
  for (const name of wanted) {
    const file = best.get(name);
    if (file === undefined || LIBRARY.has(name) || sources.size >= MOST_SOURCES) continue;
    if (file.size() > LARGEST_SOURCE) {
      absences.set(name, `${file.path} is larger than ${LARGEST_SOURCE / 2 ** 10} KB.`);
      continue;
    }
    const text = textOf(file);
    if (text === null) absences.set(name, `${file.path} could not be read.`);
    else sources.set(name, { path: file.path, text });
    for (const [, other = ""] of text?.matchAll(MENTIONS[language]) ?? [])
      wanted.add(moduleNameOf(other));
  }
  return { sources, absences };
}

const isCompiledJava = ({ path }: SubmittedFile): boolean => /\.(class|jar|java\.\w+)$/i.test(path);

function hintAt(className: string, files: readonly SubmittedFile[]): string {
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  const similar = files.find(({ path }) =>
    lettersOf(posix.basename(path)).startsWith(lettersOf(className)),
  );
  if (similar === undefined) return "";
  if (/\.class$/i.test(similar.path)) return ` ${similar.path} is compiled: send the source.`;
  return ` There is ${similar.path}: is that its right name?`;
}
