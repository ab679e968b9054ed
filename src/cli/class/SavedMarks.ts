import { readdirSync, statSync } from "node:fs";
import { oneLine } from "../../grader/oneLine";
import { type Gradebook, gradebookCsv, MARK_COLUMNS } from "../../review/gradebook";
import type { Row } from "../../review/marks";
import { decodeText } from "../../room/decodeText";
import { carryMarks, changesIn, firstTypedOver } from "../../term/marks/carryMarks";
import { readGradebook, type SavedRow } from "../../term/marks/readGradebook";
import { tryFile } from "../InputError";
import { digestOf, type ResultsFolder, STATE } from "./ResultsFolder";

export const GRADEBOOK = "gradebook.csv";
const MEMORY = "marks.v1.json";

interface Memory {
  readonly version: 1;
  /** The gradebook that the last run made, with every mark that it knew. */
  readonly gradebook: string;
  /** The digest of each file whose marks are in it, by name. */
  readonly merged: Readonly<Record<string, string>>;
}

interface SavedFile {
  readonly name: string;
  readonly digest: string;
  readonly rows: readonly SavedRow[] | null;
}

/** What a person has entered, in any gradebook of the results folder. */
export class SavedMarks {
  private readonly memory: Memory;
  private readonly last: readonly SavedRow[];
  /** The oldest first. */
  private readonly files: readonly SavedFile[];

  /** Throws if a new mark is not a number from 0 to `most`. */
  constructor(
    private readonly folder: ResultsFolder,
    most: number,
  ) {
    const kept = folder.recall(MEMORY)?.toString();
    this.memory = tryFile("read", folder.placeOf(`${STATE}/${MEMORY}`), () =>
      kept ? (JSON.parse(kept) as Memory) : { version: 1, gradebook: "", merged: {} },
    );
    this.last = readGradebook(MEMORY, this.memory.gradebook, Infinity) ?? [];
    this.files = tryFile("list", folder.path, () => gradebooksIn(folder)).map((name) => {
      const bytes = folder.read(name) ?? Buffer.of();
      const rows = readGradebook(folder.placeOf(name), decodeText(bytes), most);
      return { name, digest: digestOf(bytes), rows };
    });
  }

  into(rows: readonly Row[]): Row[] {
    const changed = this.files.filter(({ name, digest }) => this.memory.merged[name] !== digest);
    for (const { name, rows } of changed) {
      const lack = `it lacks the heading "submission" or "${MARK_COLUMNS.readability}"`;
      if (rows === null)
        console.error(oneLine(`No marks were taken from ${this.folder.placeOf(name)}: ${lack}.`));
    }
    return changed.reduce((all, file) => carryMarks(all, changesIn(file.rows ?? [], this.last)), carryMarks(rows, this.last));
  }

  /** Returns the name of the file. */
  write(gradebook: Gradebook): string {
    const text = gradebookCsv(gradebook);
    const theirs = this.files.find(({ name }) => name === GRADEBOOK)?.rows ?? null;
    const typedOver = theirs && firstTypedOver(theirs, this.last, gradebook.rows);
    if (typedOver)
      console.error(oneLine(`${typedOver} To change a mark, use "${MARK_COLUMNS.adjustment}".`));
    const written = this.folder.write(GRADEBOOK, text, theirs !== null && typedOver === null);
    const read = Object.fromEntries(this.files.map(({ name, digest }) => [name, digest]));
    const merged = { ...read, [written]: digestOf(text) };
    const memory: Memory = { version: 1, gradebook: text, merged };
    this.folder.remember(MEMORY, JSON.stringify(memory));
    return written;
  }
}

/** A browser saves a second download as "gradebook (1).csv". */
function gradebooksIn(folder: ResultsFolder): string[] {
  const savedAt = (name: string): number => statSync(folder.placeOf(name)).mtimeMs;
  return readdirSync(folder.path)
    .filter((name) => /^gradebook.*\.csv$/i.test(name))
    .sort((a, b) => savedAt(a) - savedAt(b));
}
