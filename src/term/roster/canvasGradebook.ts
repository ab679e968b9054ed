import { numberIn } from "../../review/csv";
import { quoted } from "../../room/problems/quoted";
import { chooseColumn, NUMBERED_TITLE } from "./chooseColumn";
import type { Enrolled, Listing } from "./Roster";
import { DOWNLOAD_AGAIN, type Sheet } from "./Sheet";

/** Canvas writes these headings in English in every language. */
const TOTAL = /(Current|Final|Override) (Score|Points|Grade)/;

/** The test student's name is translated, but their login is always a hash. */
const TEST_NAME = "Student, Test";
const TEST_LOGIN = /^[0-9a-f]{40}$/;

export function isCanvasGradebook({ headings }: Sheet): boolean {
  return /^(Student|LastName\tFirstName)\tID\t/i.test(headings.join("\t"));
}

export function readCanvasGradebook(sheet: Sheet, wanted: string | undefined): Listing {
  const idColumn = sheet.column(/^ID$/i);
  const pointsRow = sheet.body.find((row) => /^Points Possible$/i.test(sheet.cell(row, 0)));
  const pointsIn = (column: number): number | null => numberIn(sheet.cell(pointsRow ?? -1, column));
  const assignments = [...sheet.headings.entries()]
    .filter(
      ([column, heading]) =>
        pointsIn(column) !== null || (NUMBERED_TITLE.test(heading) && !TOTAL.test(heading)),
    )
    .map(([column]) => column);
  if (assignments.length === 0) {
    throw sheet.error(
      0,
      "no column is an assignment's. Publish the assignment in Canvas, and export the gradebook again.",
    );
  }
  const markColumn = chooseColumn(sheet, assignments, wanted);
  // The row that says how marks are posted has neither a name nor an id.
  const rows = sheet.body.filter(
    (row) => row !== pointsRow && sheet.cell(row, 0) + sheet.cell(row, idColumn) !== "",
  );
  return {
    enrolled: rows.map(studentReader(sheet, idColumn)),
    upload: {
      system: "Canvas",
      rows: sheet.rows,
      markColumn,
      commentColumn: null,
      keptRows: rows.filter((row) => /^EX$/i.test(sheet.cell(row, markColumn))),
      maximum: pointsIn(markColumn),
    },
  };
}

function studentReader(sheet: Sheet, idColumn: number): (row: number) => Enrolled {
  const numberColumn = sheet.column(/^SIS User ID$/i);
  const loginColumn = sheet.column(/^SIS Login ID$/i);
  return (row) => {
    const id = sheet.cell(row, idColumn);
    if (!/^\d+$/.test(id)) {
      throw sheet.error(
        row,
        `the ID is ${quoted(id)}, where Canvas writes a whole number. A spreadsheet rounds long ones, and can split rows wrongly. ${DOWNLOAD_AGAIN}`,
      );
    }
    const nameParts = Array.from({ length: idColumn }, (_, column) => sheet.cell(row, column));
    const name = nameParts.filter((part) => part !== "").join(", ");
    const number = sheet.cell(row, numberColumn);
    const login = sheet.cell(row, loginColumn);
    return {
      student: { name, id, email: login.includes("@") ? login : "", rosterRow: row },
      campusIds: [number, login],
      isTestStudent: number === "" && (name === TEST_NAME || TEST_LOGIN.test(login)),
      group: "",
      status: "",
      modified: "",
    };
  };
}
