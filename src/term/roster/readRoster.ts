import { isUtf8 } from "node:buffer";
import { MARK_COLUMNS } from "../../review/gradebook";
import { quoted } from "../../room/problems/quoted";
import { isCanvasGradebook, readCanvasGradebook } from "./canvasGradebook";
import { isMoodleWorksheet, readMoodleWorksheet } from "./moodleWorksheet";
import type { Enrolled, Listing, Roster } from "./Roster";
import { DOWNLOAD_AGAIN, SAVE_AS_UTF8, Sheet } from "./Sheet";

const WHAT_TO_GIVE =
  "Give Canvas's gradebook export (Grades > Export) or Moodle's grading worksheet (the assignment's Download grading worksheet), with the headings in the first row and the columns in their own order.";

/** What the letters of other encodings look like when they are read as Windows-1252. */
const MISREAD_NAME =
  /[¡-©«¬®-³µ¶¸¹»-¿×÷€‚ƒ„…†‡ˆ‰‹•˜™›]|[À-ÿ]{4}|(\p{Ll}|\p{L}(?=.\p{Ll}))[À-ÞŒŠŽŸ]/u;
/** A letter that a spreadsheet could not save, or UTF-8 that it read as Windows-1252. */
const SPOILT_NAME = /\?|[ÃÅ][\u0080-¿]/;
const ROUNDED_NUMBER = /^\d([.,]\d+)?E\+\d+$/i;

/** `column` is the instructor's name for the assignment's column, if they gave one. */
export function readRoster(path: string, bytes: Uint8Array, column: string | undefined): Roster {
  const sheet = new Sheet(path, bytes);
  const read = readerOf(sheet);
  if (sheet.overfullRow !== null) {
    throw sheet.error(
      sheet.overfullRow,
      `this row has more cells than the ${sheet.headings.length} headings. Put quotes around a cell that holds a separator, or download the roster again.`,
    );
  }
  const { enrolled, upload } = read(sheet, column);
  if (enrolled.length === 0) {
    throw sheet.error(0, "the roster lists no students. Download it again, with no filter set.");
  }
  refuseRepeats(sheet, enrolled);
  // UTF-16 is told by its zero bytes.
  refuseMisreadText(sheet, isUtf8(bytes) || bytes.includes(0) ? [] : enrolled);
  return { path, enrolled, upload, remarks: spreadsheetHarm(sheet, enrolled) };
}

function readerOf(sheet: Sheet): (sheet: Sheet, column: string | undefined) => Listing {
  if (isCanvasGradebook(sheet)) return readCanvasGradebook;
  if (isMoodleWorksheet(sheet)) return readMoodleWorksheet;
  throw sheet.error(0, whyNoRoster(sheet));
}

function whyNoRoster({ headings }: Sheet): string {
  const [first = ""] = headings;
  if (headings.includes(MARK_COLUMNS.readability)) {
    return `this is the grader's own gradebook, not a roster. ${WHAT_TO_GIVE}`;
  }
  if (first.split(",").length > 3) {
    return `each row is all in one cell, as when a spreadsheet expects semicolons and finds commas. ${DOWNLOAD_AGAIN}`;
  }
  return `this is not a roster: its headings start with ${quoted(headings.join(", "))}. ${WHAT_TO_GIVE}`;
}

function refuseRepeats(sheet: Sheet, enrolled: readonly Enrolled[]): void {
  const rowOf = new Map<string, number>();
  for (const { id, rosterRow } of enrolled.map(({ student }) => student)) {
    const earlier = rowOf.get(id);
    if (earlier !== undefined) {
      throw sheet.error(
        rosterRow,
        `the student with the id ${id} is also at ${sheet.place(earlier)}. Remove one of the rows.`,
      );
    }
    rowOf.set(id, rosterRow);
  }
}

/** `guessed` are the students whose names were read in an encoding that the file does not state. */
function refuseMisreadText(sheet: Sheet, guessed: readonly Enrolled[]): void {
  const misread = guessed.find(({ student }) => MISREAD_NAME.test(student.name));
  const row =
    misread?.student.rosterRow ??
    sheet.rows.findIndex((cells) => cells.some((cell) => cell.includes("\uFFFD")));
  if (row < 0) return;
  throw sheet.error(
    row,
    `some letters cannot be read, as the file's encoding is neither UTF-8 nor Windows-1252. ${SAVE_AS_UTF8}`,
  );
}

function spreadsheetHarm(sheet: Sheet, enrolled: readonly Enrolled[]): string[] {
  const firstOf = (
    harm: RegExp,
    cellsOf: (one: Enrolled) => readonly string[],
    cause: string,
  ): string[] => {
    const harmed = enrolled.find((one) => cellsOf(one).some((cell) => harm.test(cell)));
    if (harmed === undefined) return [];
    const cell = cellsOf(harmed).find((text) => harm.test(text)) ?? "";
    return [
      `${sheet.place(harmed.student.rosterRow)}: ${quoted(cell)} looks like ${cause}, so nobody can be matched by it. ${DOWNLOAD_AGAIN}`,
    ];
  };
  return [
    ...firstOf(SPOILT_NAME, ({ student }) => [student.name], "a name saved in the wrong encoding"),
    ...firstOf(ROUNDED_NUMBER, ({ campusIds }) => campusIds, "an id that a spreadsheet rounded"),
  ];
}
