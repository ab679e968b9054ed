import { readdirSync, statSync } from "node:fs";
import { oneLine } from "../../grader/oneLine";
import { type Gradebook, gradebookCsv, MARK_COLUMNS } from "../../review/gradebook";
import type { Row } from "../../review/marks";
import type { Limits } from "../../review/typed";
import { decodeText } from "../../room/text/decodeText";
import { carryMarks, changesIn, replacedBy } from "../../term/marks/carryMarks";
import { readGradebook, type SavedRow } from "../../term/marks/readGradebook";
import { firstTypedOver } from "../../term/marks/typedOver";
import { tryFile } from "../InputError";
import { digestOf, type ResultsFolder, STATE } from "./ResultsFolder";

const GRADEBOOK = "gradebook.csv";
const MEMORY = "marks.v1.json";

interface Memory {
  readonly version: 1;
  /** The last gradebook of each edition, from edition 1 on. New marks make a new edition. */
  readonly editions: readonly string[];
  /** The digest of each file whose marks have been taken, by name. */
  readonly merged: Readonly<Record<string, string>>;
}

interface SavedFile {
  readonly name: string;
  readonly digest: string;
  readonly rows: readonly SavedRow[] | null;
}

const say = (message: string): void => console.error(oneLine(message));

/** What a person has entered, in any gradebook of the results folder. */
export class SavedMarks {
  private readonly memory: Memory;
  private readonly last: readonly SavedRow[];
  /** The oldest first. */
  private readonly files: readonly SavedFile[];

  /** Throws if a mark cannot be read, or is beyond the limits. */
  constructor(
    private readonly folder: ResultsFolder,
    limits: Limits,
  ) {
    const kept = folder.recall(MEMORY)?.toString();
    this.memory = tryFile("read", folder.placeOf(`${STATE}/${MEMORY}`), () =>
      kept ? (JSON.parse(kept) as Memory) : { version: 1, editions: [], merged: {} },
    );
    this.last = this.rowsOfEdition(this.memory.editions.length);
    this.files = tryFile("list", folder.path, () => gradebooksIn(folder)).map((name) => {
      const bytes = folder.read(name) ?? Buffer.of();
      const rows = readGradebook(folder.placeOf(name), decodeText(bytes), limits);
      return { name, digest: digestOf(bytes), rows };
    });
  }

  /** The gradebook with every mark that is known. Each mark that is replaced is reported. */
  into(unmarked: Omit<Gradebook, "edition">): Gradebook {
    const before = carryMarks(unmarked.rows, this.last);
    const rows = this.files
      .filter(({ name, digest }) => this.memory.merged[name] !== digest)
      .reduce((all, file) => this.withChangesOf(file, all), before);
    const marksOf = (some: readonly Row[]): string =>
      JSON.stringify(some.map(({ marks }) => marks));
    const isNew = this.memory.editions.length === 0 || marksOf(rows) !== marksOf(before);
    return { ...unmarked, rows, edition: this.memory.editions.length + Number(isNew) };
  }

  /** Returns the name of the file. */
  write(gradebook: Gradebook): string {
    const text = gradebookCsv(gradebook);
    const theirs = this.files.find(({ name }) => name === GRADEBOOK)?.rows ?? null;
    const typedOver = theirs && firstTypedOver(theirs, this.last, gradebook.rows);
    if (typedOver) say(`${typedOver} To change a mark, use "${MARK_COLUMNS.adjustment}".`);
    const written = this.folder.write(GRADEBOOK, text, theirs !== null && typedOver === null);
    const read = Object.fromEntries(this.files.map(({ name, digest }) => [name, digest]));
    const memory: Memory = {
      version: 1,
      editions: [...this.memory.editions.slice(0, gradebook.edition - 1), text],
      merged: { ...read, [written]: digestOf(text) },
    };
    this.folder.remember(MEMORY, JSON.stringify(memory));
    return written;
  }

  private withChangesOf(file: SavedFile, rows: Row[]): Row[] {
    const place = this.folder.placeOf(file.name);
    if (file.rows === null) {
      say(
        `No marks were taken from ${place}: it is not CSV with the headings "submission" and "${MARK_COLUMNS.readability}".`,
      );
      return rows;
    }
    const changes = changesIn(file.rows, (edition) => this.rowsOfEdition(edition));
    say(`Took the marks, comments and added columns from ${place}`);
    replacedBy(changes, rows).forEach(say);
    const changed = carryMarks(rows, changes);
    const outdated = replacedBy(file.rows, changed).length;
    if (outdated > 0) say(`${outdated} of its marks had been changed elsewhere, and stay changed.`);
    return changed;
  }

  private rowsOfEdition(edition: number): readonly SavedRow[] {
    return readGradebook(MEMORY, this.memory.editions[edition - 1] ?? "", null) ?? [];
  }
}

/** A browser saves a second download as "gradebook (1).csv". A workbook is listed to be refused aloud. */
function gradebooksIn(folder: ResultsFolder): string[] {
  const savedAt = (name: string): number => statSync(folder.placeOf(name)).mtimeMs;
  return readdirSync(folder.path)
    .filter((name) => /^gradebook.*\.(csv|xlsx?|ods)$/i.test(name))
    .sort((a, b) => savedAt(a) - savedAt(b));
}
