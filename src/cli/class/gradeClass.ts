import { readFileSync } from "node:fs";
import { CLASS_NAMES } from "../../grader/assignment";
import type { Grader } from "../../grader/Grader";
import { oneLine } from "../../grader/oneLine";
import type { Student } from "../../review/Student";
import { type Upload, uploadCsv } from "../../review/upload";
import type { Entry } from "../../term/Download";
import { readDownload } from "../../term/download/readDownload";
import { absentRow, hasScore, rowsOf } from "../../term/Outcome";
import { enrol } from "../../term/roster/enrol";
import { readRoster } from "../../term/roster/readRoster";
import { pointsOf, type Rubric } from "../../term/rubric/Rubric";
import { mostFailedCsv } from "../../term/tables";
import { InputError, tryFile } from "../InputError";
import type { RubricOption } from "../openRubric";
import { gradeEntries } from "./gradeEntries";
import { ResultsFolder } from "./ResultsFolder";
import { SavedMarks } from "./SavedMarks";
import { cautions, summary } from "./summary";
import { writeFeedback } from "./writeFeedback";
import { writeReview } from "./writeReview";

export interface ClassOptions extends RubricOption {
  readonly out?: string;
  readonly roster?: string;
  readonly column?: string;
  readonly force?: boolean;
}

interface Class {
  readonly entries: readonly Entry[];
  readonly absent: readonly Student[];
  readonly upload: Upload | null;
  readonly remarks: readonly string[];
}

export async function gradeClass(
  path: string,
  grader: Grader,
  rubric: Rubric,
  { out = "grades", force = false, ...options }: ClassOptions,
): Promise<void> {
  const { entries, absent, upload, remarks } = await readClass(path, out, rubric, options);
  const folder = new ResultsFolder(out, force);
  const outOf = pointsOf([...rubric.checks, ...rubric.readability]);
  const readMarks = (): SavedMarks =>
    new SavedMarks(folder, { criteria: rubric.readability, outOf });
  // A mistake is found before the wait, and a mark that is entered during it still counts.
  readMarks();
  for (const remark of remarks) console.error(oneLine(remark));
  const outcomes = await gradeEntries(entries, grader, rubric, folder, force);
  const marks = readMarks();

  const scored = outcomes.filter(hasScore);
  const unmarked = [...outcomes.flatMap(rowsOf), ...absent.map(absentRow)];
  const gradebook = marks.into({ classes: CLASS_NAMES, outOf, rows: unmarked });
  const { rows } = gradebook;
  const written = [
    marks.write(gradebook),
    ...(upload === null ? [] : [folder.write("upload.csv", uploadCsv(upload, rows))]),
    folder.write("most-failed.csv", mostFailedCsv(scored.map(({ grade }) => grade))),
    writeFeedback(folder, scored, rows, rubric),
    ...(await writeReview(folder, scored, {
      gradebook,
      upload,
      criteria: rubric.readability,
      grader,
    })),
  ];
  for (const caution of cautions(gradebook, rubric, upload)) console.error(caution);
  warnOfForgottenFlags(folder, options);
  if (scored.length > 0) console.log(summary(scored, written, out));
  if (scored.length < outcomes.length)
    throw new InputError(
      `${outcomes.length - scored.length} got no score. The gradebook's notes say why.`,
    );
}

async function readClass(
  path: string,
  out: string,
  { timeZone }: Rubric,
  { roster, column }: ClassOptions,
): Promise<Class> {
  const download = await readDownload(path, out);
  const found =
    download.system === "folders" ? [] : [`This is a download from ${download.system}.`];
  const remarks = [...found, ...download.remarks];
  if (roster === undefined) return { ...download, remarks, absent: [], upload: null };
  const bytes = tryFile("read", roster, () => readFileSync(roster));
  const enrolled = enrol(download, readRoster(roster, bytes, column), timeZone);
  return { ...enrolled, remarks: [...remarks, ...enrolled.remarks] };
}

/** Without them the marks would change, and an upload.csv from before would still lie there. */
function warnOfForgottenFlags(folder: ResultsFolder, options: ClassOptions): void {
  for (const flag of ["rubric", "roster"] as const) {
    const [file, memory] = [options[flag], `${flag}.v1.txt`];
    const before = folder.recall(memory);
    if (file !== undefined) folder.remember(memory, file);
    else if (before !== null)
      console.error(
        oneLine(`Warning: an earlier run had --${flag} ${before}, and this one has none.`),
      );
  }
}
