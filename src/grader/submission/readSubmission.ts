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
import { openZips } from "./openZips";
import { listSubmission, type SubmittedFile } from "./submissionFiles";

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

const MOST_NAMED = 3;

/** How a file names another that it may need. */
const MENTIONS: Readonly<Record<Language, RegExp>> = {
  typescript: /\b(?:from|import|require)\s*\(?\s*["'](\.[^"'\n]{1,200})["']/g,
  java: /([\p{L}_$][\p{L}\d_$]*)/gu,
};
/** The grader has its own. */
const LIBRARY = new Set(["processing", "papplet", "pimage"]);

export async function readSubmission(path: string): Promise<Submission> {
  const notes: string[] = [];
  return submissionOf(await listSubmission(path, notes), notes);
}

/** `notes` are what is already known of the files. More are added. */
export async function submissionOf(
  sent: readonly SubmittedFile[],
  notes: string[],
): Promise<Submission> {
  return submissionOfLoose(await openZips(sent, notes), notes);
}

/** Opens no zips, so a bundle that needs only this is spared their library. */
export async function submissionOfLoose(
  files: readonly SubmittedFile[],
  notes: string[],
): Promise<Submission> {
  const ranked = await bestFirst(candidatesIn(files));
  const language = ranked[0]?.language ?? (files.some(isCompiledJava) ? "java" : "typescript");
  const candidates = ranked.filter((one) => one.language === language);
  if (ranked.some((one) => isClass(one) && one.language !== language))
    notes.push(`Classes came in both languages. The ${ENDINGS[language]} files were graded.`);
  notes.push(...choiceAmong(candidates.filter(isClass)));
  if (ranked.length === 0 && files.length > 0)
    notes.push(`No code was sent, only ${someOf(files)}.`, ...(await damageIn(files)));

  const { sources, absences } = await readWanted(candidates, language);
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
    const isRenamedOnUpload = taken.copy > 0 && taken.file.upload !== undefined;
    if (older.length > 0)
      notes.push(`${path} was graded as the latest, and not ${older.join(" or ")}.`);
    else if (posix.basename(path) !== fileName && !isRenamedOnUpload)
      notes.push(`${path} was taken for ${fileName}. Give it exactly that name.`);
  }
  return { language, sources, absences, notes };
}

/** Says which were taken, if the classes lie in more than one place. The best come first. */
function choiceAmong(classes: readonly Candidate[]): string[] {
  const uploads = new Set(classes.map(({ file }) => file.zip?.path ?? "loose files"));
  if (uploads.size > 1) {
    const taken = classes.filter((one) => one === classes.find(({ name }) => name === one.name));
    const paths = taken.map(({ file }) => file.path).join(", ");
    return [`${SEVERAL_FOLDERS} ${[...uploads].join(" and ")}. These were graded: ${paths}.`];
  }
  const folders = new Set(classes.map(({ folder }) => folder));
  const [best] = folders;
  return folders.size > 1
    ? [`${SEVERAL_FOLDERS} ${folders.size} folders. Those in ${best}/ were preferred.`]
    : [];
}

function someOf(files: readonly SubmittedFile[]): string {
  const named = files.slice(0, MOST_NAMED).map(({ path }) => path);
  return (
    named.join(", ") + (files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : "")
  );
}

/** Of a zip that is damaged, a list of files without code is not to be trusted. */
async function damageIn(files: readonly SubmittedFile[]): Promise<string[]> {
  for (const file of files.slice(0, MOST_NAMED)) {
    const text = file.size() <= LARGEST_SOURCE && (await textOf(file));
    if (text instanceof Error) return [unread(file, text)];
  }
  return [];
}

function unread({ path }: SubmittedFile, { message }: Error): string {
  return `${path} could not be read: ${message}.`;
}

async function readWanted(
  candidates: readonly Candidate[],
  language: Language,
): Promise<{ sources: Map<string, Source>; absences: Map<string, string> }> {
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
    const text = await textOf(file);
    if (typeof text !== "string") {
      absences.set(name, unread(file, text));
      continue;
    }
    sources.set(name, { path: file.path, text });
    for (const [, other = ""] of text.matchAll(MENTIONS[language])) wanted.add(moduleNameOf(other));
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
