import { posix } from "node:path";
import { decodeText } from "../room/decodeText";
import { CLASS_NAMES, type ClassName } from "./assignment";
import { moduleNameOf } from "./sandbox/protocol";
import { listSubmission, type SubmittedFile } from "./submissionFiles";

export interface Source {
  readonly path: string;
  readonly text: string;
}

export interface Submission {
  /** The classes, and the student's own files that they import, by module name. */
  readonly sources: ReadonlyMap<string, Source>;
  /** Why a module that was looked for is not among them. */
  readonly absences: ReadonlyMap<string, string>;
  readonly notes: readonly string[];
}

export const SEVERAL_FOLDERS = "There are classes in";
const LARGEST_SOURCE = 256 * 2 ** 10;
const MOST_SOURCES = 40;
/** What browsers and Canvas add to the name of a second copy. */
const COPY_NUMBER = /(-\d+| ?\(\d+\))$/;
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.[^"'\n]{1,200})["']/g;

export function readSubmission(path: string): Submission {
  const notes: string[] = [];
  const files = listSubmission(path, notes);
  const candidates = bestFirst(
    files.filter((file) => /\.ts$/i.test(file.path)),
    notes,
  );
  const sources = new Map<string, Source>();
  const absences = new Map<string, string>();

  const wanted = new Set(CLASS_NAMES.map(moduleNameOf));
  for (const name of wanted) {
    const file =
      candidates.find(({ path }) => moduleNameOf(path) === name) ??
      candidates.findLast(({ path }) => moduleNameOf(path).replace(COPY_NUMBER, "") === name);
    if (file === undefined || name === "processing" || sources.size >= MOST_SOURCES) continue;
    if (file.size > LARGEST_SOURCE) {
      absences.set(name, `${file.path} is larger than ${LARGEST_SOURCE / 2 ** 10} KB.`);
      continue;
    }
    try {
      const text = decodeText(file.read());
      sources.set(name, { path: file.path, text });
      for (const [, imported = ""] of text.matchAll(RELATIVE_IMPORT))
        wanted.add(moduleNameOf(imported));
    } catch {
      absences.set(name, `${file.path} could not be read.`);
    }
  }

  for (const className of CLASS_NAMES) {
    const name = moduleNameOf(className);
    const found = sources.get(name)?.path;
    if (found === undefined && !absences.has(name))
      absences.set(name, describeMissing(className, files));
    if (found !== undefined && posix.basename(found) !== `${className}.ts`) {
      notes.push(`${found} was taken for ${className}.ts. Give it exactly that name.`);
    }
  }
  return { sources, absences, notes };
}

/**
 * The folder with most of the seven classes comes first, unless every one still has a TODO; of
 * equals, the least like a spare copy.
 */
function bestFirst(files: readonly SubmittedFile[], notes: string[]): SubmittedFile[] {
  const classes = new Set(CLASS_NAMES.map(moduleNameOf));
  const counts = new Map<string, number>();
  const classFiles = files.filter((file) => classes.has(moduleNameOf(file.path)));
  for (const { path } of classFiles)
    counts.set(posix.dirname(path), (counts.get(posix.dirname(path)) ?? 0) + 1);
  const isWorthReading = counts.size > 1 && classFiles.length <= MOST_SOURCES;
  const worked = new Set(
    classFiles
      .filter((file) => !(isWorthReading && hasTodo(file)))
      .map(({ path }) => posix.dirname(path)),
  );
  const workAt = ({ path }: SubmittedFile): number => Number(worked.has(posix.dirname(path)));
  const countAt = ({ path }: SubmittedFile): number => counts.get(posix.dirname(path)) ?? 0;
  const spareness = ({ path }: SubmittedFile): number =>
    (/backup|copy|orig|skeleton|\bold\b|\bbak\b/i.test(path) ? 100 : 0) +
    (/(^|\/)src\//.test(path) || !path.includes("/") ? 0 : 50) +
    path.split("/").length;
  const sorted = files.toSorted(
    (a, b) =>
      workAt(b) - workAt(a) ||
      countAt(b) - countAt(a) ||
      spareness(a) - spareness(b) ||
      (a.path < b.path ? -1 : 1),
  );
  if (counts.size > 1 && sorted[0] !== undefined) {
    const folder = posix.dirname(sorted[0].path);
    notes.push(`${SEVERAL_FOLDERS} ${counts.size} folders. Those in ${folder}/ were preferred.`);
  }
  return sorted;
}

function hasTodo(file: SubmittedFile): boolean {
  try {
    return file.size <= LARGEST_SOURCE && decodeText(file.read()).includes('new Error("TODO, step');
  } catch {
    return false;
  }
}

function describeMissing(name: ClassName, files: readonly SubmittedFile[]): string {
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
  const similar = files.find(({ path }) =>
    lettersOf(posix.basename(path)).startsWith(lettersOf(name)),
  );
  const hint = similar === undefined ? "" : ` There is ${similar.path}: is that its right name?`;
  return `${name}.ts is missing.${hint}`;
}
