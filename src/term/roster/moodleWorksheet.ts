// Moodle translates every heading, but keeps their order:
//   Identifier, [Full name, Email address, ...], Status, [Group], Grade, Maximum grade or Scale,
//   Grade can be changed, [Last modified (submission)], Last modified (grade), [Feedback comments]
import { numberIn } from "../../review/csv";
import { quoted } from "../../room/problems/quoted";
import { chooseColumn } from "./chooseColumn";
import type { Enrolled, Listing } from "./Roster";
import { DOWNLOAD_AGAIN, type Sheet } from "./Sheet";

const PARTICIPANT = /^\p{L}[^\d,;]*(\d+)$/u;
const IN_BRACKETS = /[(（](.+)[)）]$/;
const STATUS = /^(e?status|statut|estado|estat|stato)$/i;
const GROUP = /^(group|gruppe|groupe|grupo|gruppo|grup|groep)$/i;
const COMMENTS = /[ck]omm?ent|feedback/i;
const NO = /^(no|nein|non|não|nee|nej|nei|nie|ne|ei|ez|нет|hayır|否|いいえ)$/i;

export function isMoodleWorksheet(sheet: Sheet): boolean {
  const isTranslated = modifiedColumns(sheet).length > 0 && PARTICIPANT.test(sheet.cell(1, 0));
  return isTranslated || sheet.column(/^Identifier$/i) === 0;
}

export function readMoodleWorksheet(sheet: Sheet, wanted: string | undefined): Listing {
  const markColumn = chooseColumn(sheet, gradeColumns(sheet), wanted);
  const enrolled = sheet.body.map(studentReader(sheet, markColumn));
  // A scale's steps stand in the maximum's place, one to a line.
  const maximum = sheet.cell(1, markColumn + 1);
  if (/^Scale$/i.test(sheet.cell(0, markColumn + 1)) || maximum.includes("\n")) {
    throw sheet.error(
      0,
      "the assignment is graded on a scale, which takes no points. Set its grade's type to Point in Moodle, and download the worksheet again.",
    );
  }
  const [firstModified = sheet.headings.length] = modifiedColumns(sheet);
  const named = sheet.column(/^Grade can be changed$/i);
  const changeable = named < 0 ? firstModified - 1 : named;
  const comments = sheet.headings.findLastIndex((heading) => COMMENTS.test(heading));
  return {
    enrolled,
    upload: {
      system: "Moodle",
      rows: sheet.rows,
      markColumn,
      commentColumn: comments > markColumn ? comments : null,
      keptRows: sheet.body.filter((row) => NO.test(sheet.cell(row, changeable))),
      maximum: numberIn(maximum),
    },
  };
}

function modifiedColumns({ headings }: Sheet): number[] {
  return [...headings.keys()].filter((column) => IN_BRACKETS.test(headings[column] ?? ""));
}

/** "Last modified (grade)" names the grade's column in most languages. Failing that, any could be it. */
function gradeColumns({ headings }: Sheet): number[] {
  const lower = headings.map((heading) => heading.toLowerCase());
  const names = new Set(["grade", ...lower.map((heading) => IN_BRACKETS.exec(heading)?.[1])]);
  const found = lower.findLastIndex((heading) => names.has(heading));
  return found < 0 ? [...headings.keys()].slice(1) : [found];
}

function studentReader(sheet: Sheet, markColumn: number): (row: number) => Enrolled {
  const status = sheet.column(STATUS);
  const group = sheet.column(GROUP);
  const dates = modifiedColumns(sheet).filter((column) => column > markColumn);
  const [submitted = -1] = dates.length > 1 ? dates : [sheet.column(/\(submission\)$/i)];
  return (row) => {
    const identifier = sheet.cell(row, 0);
    const id = PARTICIPANT.exec(identifier)?.[1];
    if (id === undefined) {
      throw sheet.error(
        row,
        `the row starts with ${quoted(identifier)}, where Moodle writes a participant's number, as in "Participant 201". ${DOWNLOAD_AGAIN}`,
      );
    }
    // None in blind marking.
    const identity = sheet.rows[row]?.slice(1, status < 0 ? markColumn : status) ?? [];
    const [name = "", ...campusIds] = identity.map((cell) => cell.trim());
    const email = campusIds.find((cell) => cell.includes("@")) ?? "";
    return {
      student: { name, id, email, rosterRow: row },
      campusIds,
      isTestStudent: false,
      group: sheet.cell(row, group),
      status: sheet.cell(row, status),
      modified: sheet.cell(row, submitted),
    };
  };
}
