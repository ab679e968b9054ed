import Papa from "papaparse";
import { GraderError } from "../../src/grader/GraderError";
import { gradebookCsv } from "../../src/review/gradebook";
import { NO_MARKS, type Row } from "../../src/review/marks";
import type { Student } from "../../src/review/Student";
import { uploadCsv } from "../../src/review/upload";
import type { Entry, System } from "../../src/term/Download";
import { enrol, type Enrolment } from "../../src/term/roster/enrol";
import { readRoster } from "../../src/term/roster/readRoster";
import type { Roster } from "../../src/term/roster/Roster";

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz 1 (77),Escape Room (88),Current Score (2026)
,,,,,,,Manual Posting,
    Points Possible,,,,,,10.00,50.00,(read only)
"Lovelace, Ada",101,000123,ada@uni.example,001,"said ""hi"",
then left",9.50,,95.00
"Müller, José",102,000124,jmuller,001,=1+1,,12.00,24.00
"Kim, Sam",103,000125,skim1,002,,N/A,EX,
"Kim, Sam",104,000126,skim2,002, padded ,,,
"Student, Test",999,,${"5e".repeat(20)},001,,,,
`;

const MOODLE = `\uFEFFIdentifier,"Full name","ID number","Email address",Status,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 201","Ada Lovelace",000123,ada@uni.example,"Submitted for grading",,50.00,Yes,"Friday, 6 March 2026, 12:05 AM",-,
"Participant 202","José Müller",000124,jm@uni.example,"Submitted for grading - 1 day 2 hours late - Graded",7.00,50.00,Yes,"Sunday, 8 March 2026, 1:30 PM","Monday, 9 March 2026, 9:00 AM",<p>Old</p>
"Participant 203","Sam Kim",000125,sk@uni.example,"Submitted for grading",30.00,50.00,No,"Friday, 6 March 2026, 9:00 AM",-,
"Participant 204","Bo Chen",000126,bo@uni.example,"No submission - Assignment is overdue by: 3 days",,50.00,Yes,-,-,
`;

const GROUPS = `Identifier,"Full name",Status,Group,Grade,"Maximum Grade"
"Participant 1","Ada Lovelace",Submitted,"Team: A",,50.00
"Participant 2","Bo Chen",Submitted,"Team: A",,50.00
"Participant 3","Sam Kim",Submitted,Team B,,50.00
`;

function read(file: string | Uint8Array, column?: string): Roster {
  return readRoster("roster.csv", Buffer.from(file), column);
}

const canvas = (): Roster => read(CANVAS, "88");

function cellsOf(csv: string): string[][] {
  return Papa.parse<string[]>(csv, { delimiter: ",", skipEmptyLines: true }).data;
}

function entry(name: string, id = "", email = "", sent: Date | null = null): Entry {
  return {
    label: [name, id].filter(Boolean).join("_"),
    students: [{ name, id, email }],
    sent,
    isCalledLate: false,
    feedbackPath: () => `${id}.txt`,
    files: async () => [],
  };
}

function enrolled(system: System, roster: Roster, ...entries: Entry[]): Enrolment {
  return enrol({ system, entries, remarks: [] }, roster, "America/Chicago");
}

const studentsOf = ({ entries }: Enrolment): Student[] => entries.flatMap((one) => one.students);
const rowsOf = (enrolment: Enrolment): unknown[] =>
  studentsOf(enrolment).map((one) => one.rosterRow);

function marked(rosterRow: number | undefined, total: number | null, comment = ""): Row {
  return {
    submission: "work",
    student: { name: "", id: "", email: "", rosterRow },
    score: total === null ? null : { online: null, offline: null, total, outOf: 40, parts: {} },
    late: null,
    notes: "",
    marks: { ...NO_MARKS, readability: 8, comment },
  };
}

describe("the upload", () => {
  test("is Canvas's export with only the marks changed", () => {
    const rows = [marked(3, 34.5), marked(4, null), marked(5, 40), marked(undefined, 1)];
    const expected = cellsOf(CANVAS.replace("9.50,,", "9.50,42.5,"));
    const csv = uploadCsv(JSON.parse(JSON.stringify(canvas().upload)), rows);
    expect(cellsOf(csv)).toEqual(expected);
    expect(csv).toMatch(/^Student,ID,/);
    expect(csv).toContain('" padded ",,"",\r\n');
  });

  test("gives Moodle marks and comments, but leaves a locked grade and an earlier comment", () => {
    const rows = [marked(1, 40, "Well-named.\nThanks"), marked(2, 0), marked(3, 1, "No")];
    const written = cellsOf(uploadCsv(read(MOODLE).upload, rows));
    expect(written.slice(1).map((cells) => [cells[5], cells[10]])).toEqual([
      ["48", "Well-named.<br>Thanks"],
      ["8", "<p>Old</p>"],
      ["30.00", ""],
      ["", ""],
    ]);
  });

  test.each(["=1+1", "-2 for List<Thing> &-more", "a;@b", 'C:\\"'])(
    "keeps %j as text",
    (comment) => {
      const cell = cellsOf(uploadCsv(read(MOODLE).upload, [marked(1, 40, comment)]))[1]?.[10] ?? "";
      expect(cell).not.toMatch(/[<\\]|(^|;)[=+@-]/);
      expect(cell.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(comment);
    },
  );
});

describe("the assignment's column", () => {
  test("is asked for when there are several, and totals are not among them", () => {
    expect(() => read(CANVAS)).toThrow(
      /:1: several .* --column <name>:\n {2}Quiz 1 \(77\)\n {2}Escape Room \(88\)$/,
    );
  });

  test.each(["Escape Room (88)", "escape ROOM", "88"])("can be named as %j", (name) => {
    expect(read(CANVAS, name).upload).toMatchObject({ markColumn: 7, maximum: 50 });
  });

  test("is not guessed from a name that fits none, or two", () => {
    expect(() => read(CANVAS, "Escape")).toThrow('no column for marks is called "Escape"');
    expect(() => read(CANVAS.replace("Quiz 1", "Escape Room"), "escape room")).toThrow(
      "more than one",
    );
  });

  test("needs no name when it is the only one", () => {
    const roster = read(
      "LastName,FirstName,ID,Section,P5 (8)\nPoints Possible,,,,40\nChen,Bo,7,1,",
    );
    expect(roster.upload).toMatchObject({ markColumn: 4, maximum: 40 });
    expect(roster.enrolled.map(({ student }) => student.name)).toEqual(["Chen, Bo"]);
  });
});

describe("a roster saved again by a spreadsheet", () => {
  const separated = (delimiter: string): string => Papa.unparse(cellsOf(CANVAS), { delimiter });

  test.each<[string, string | Uint8Array]>([
    ["semicolons", separated(";")],
    ["sep=", `sep=;\r\n${separated(";")}`],
    ["UTF-16 and tabs", Buffer.from(`\uFEFF${separated("\t")}`, "utf16le")],
    ["Windows-1252", Buffer.from(CANVAS, "latin1")],
    [
      "empty rows and columns",
      Papa.unparse([...cellsOf(CANVAS), [], []].map((row) => [...row, "", ""])),
    ],
    ["empty last cells left out", CANVAS.replace(/,{2,}$/gm, "")],
    ["mixed line ends", CANVAS.replace(/(\)|00)\n/g, "$1\r\n")],
    ["a Mac's line ends", Papa.unparse(cellsOf(CANVAS), { newline: "\r" })],
  ])("reads the same with %s", (_, file) => {
    expect(read(file, "88")).toEqual(canvas());
  });

  test("goes back with commas and a decimal point, its other cells as they were", () => {
    const { upload } = read(separated(";").replace(/(\d)\.(\d)/g, "$1,$2"), "88");
    expect(upload.maximum).toBe(50);
    expect(uploadCsv(upload, [marked(3, 34.5)])).toContain('"9,50",42.5,"95,00"');
  });

  test("is used despite rounded student numbers and lost letters, with a remark", () => {
    const { remarks } = read(
      CANVAS.replace("000124", "1.23E+11").replace("Müller", "M?ller"),
      "88",
    );
    expect(remarks).toEqual([
      expect.stringMatching(/^roster.csv:6: "M\?ller, José" .* wrong encoding/),
      expect.stringMatching(/^roster.csv:6: "1.23E\+11" .* rounded/),
    ]);
  });
});

describe("a file that cannot be the roster", () => {
  const named = (bytes: string): Buffer => Buffer.from(CANVAS.replace("Müller", bytes), "latin1");

  test.each<[string, string | Uint8Array, RegExp]>([
    ["empty", "\n", /:1: the roster is empty/],
    ["a workbook", "PK\x03\x04\x14\0", /:1: this is a workbook.*CSV UTF-8/],
    ["our gradebook", gradebookCsv({ classes: [], outOf: 50, rows: [] }), /:1: .*own gradebook/],
    ["another table", "First name,Surname,Total (Real)\nBo,Chen,1", /:1: this is not a roster/],
    [
      "all in one column",
      Papa.unparse(CANVAS.split("\n").map((line) => [line])),
      /all in one cell/,
    ],
    ["without students", MOODLE.split("\n")[0] ?? "", /:1: .*no students/],
    ["without assignments", "Student,ID,Section\nBo,1,A", /:1: no column is an assignment's/],
    ["a broken quote", CANVAS.replace('José"', "José"), /:6: a quote/],
    ["a cell too many", CANVAS.replace('"Müller, José"', "Müller, José"), /:6: .*more cells/],
    ["a rounded id", CANVAS.replace(",102,", ",1.23E+11,"), /:6: the ID is "1.23E\+11"/],
    ["an id twice", CANVAS.replace(",104,", ",103,"), /:8: .* also at roster.csv:7/],
    ["no participant", MOODLE.replace("Participant 203", ""), /:4: the row starts with ""/],
    ["Windows-1251", named("\xc8\xe2\xe0\xed\xee\xe2"), /:6: .*encoding/],
    ["Windows-1250", named("Wa\xb3\xeasa"), /:6: .*encoding/],
    ["Mac Roman", named("M\x9fller"), /:6: .*encoding/],
    ["a scale", MOODLE.replaceAll("50.00", '"Fail\nPass"'), /:1: .*on a scale/],
  ])("is refused with its line and cause: %s", (_, file, message) => {
    const attempt = (): Roster => read(file, Buffer.from(file).includes("(88)") ? "88" : undefined);
    expect(attempt).toThrow(GraderError);
    expect(attempt).toThrow(message);
  });
});

describe("matching", () => {
  test("Canvas goes by user id, and says what the upload will not hold or will replace", () => {
    const senders = [
      entry("lovelaceada", "101"),
      entry("m", "102"),
      entry("kimsam", "103"),
      entry("kimsam", "126"),
    ];
    const enrolment = enrolled("Canvas", canvas(), ...senders);
    expect(studentsOf(enrolment)[0]).toEqual({
      name: "Lovelace, Ada",
      id: "101",
      email: "ada@uni.example",
      rosterRow: 3,
    });
    expect(rowsOf(enrolment)).toEqual([3, 4, 5, undefined]);
    expect(enrolment.absent).toEqual([{ name: "Kim, Sam", id: "104", email: "", rosterRow: 6 }]);
    expect(enrolment.remarks).toEqual([
      "kimsam_126 is not in the roster, so no mark is uploaded for it.",
      '"Kim, Sam" is excused, so their cell stays as it is.',
      '1 mark already in "Escape Room (88)" will be replaced.',
    ]);
  });

  test.each<[string, Entry, number | undefined]>([
    ["its SID, without leading zeros", entry("J", "124"), 4],
    ["its email", entry("A", "", "ADA@uni.example"), 3],
    ["a login and a name", entry("Jose Muller", "", "jmuller@uni.example"), 4],
    ["not a stranger's mailbox", entry("Jan Other", "", "jmuller@else.example"), undefined],
    ["not Canvas's own id", entry("A", "101"), undefined],
    ["not a SID and an email of two students", entry("A", "124", "ada@uni.example"), undefined],
  ])("Gradescope goes by %s", (_, sender, row) => {
    const enrolment = enrolled("Gradescope", canvas(), sender, entry("Sam", "000126"));
    expect(rowsOf(enrolment)).toEqual([row, 6]);
    expect(studentsOf(enrolment)[1]?.id).toBe("000126");
  });

  test.each(["102", "000124", "JMuller", "jose_muller", "Müller, José", "mullerjose"])(
    "a folder may be called %j",
    (name) => {
      expect(studentsOf(enrolled("folders", canvas(), entry(name)))).toEqual([
        { name: "Müller, José", id: "102", email: "", rosterRow: 4 },
      ]);
    },
  );

  test("a name that two students have is given to neither", () => {
    const enrolment = enrolled("folders", canvas(), entry("Sam Kim"), entry("ada"));
    expect(rowsOf(enrolment)).toEqual([undefined, 3]);
    expect(enrolment.remarks).toEqual([
      expect.stringMatching(/^Sam Kim could be .*103.* or .*104/),
    ]);
  });

  test("of two submissions the later counts, and neither if that is not known", () => {
    const timed = [
      entry("new", "123", "", new Date(2000)),
      entry("old", "123", "", new Date(1000)),
    ];
    expect(rowsOf(enrolled("Gradescope", canvas(), ...timed))).toEqual([3, undefined]);
    const enrolment = enrolled("folders", canvas(), entry("ada"), entry("101"));
    expect(rowsOf(enrolment)).toEqual([undefined, undefined]);
    expect(enrolment.absent.map(({ id }) => id)).not.toContain("101");
    expect(enrolment.remarks).toEqual([
      expect.stringContaining("has 2 submissions: ada, 101. No mark"),
    ]);
  });

  test("another system's roster is an error, though a number is the same", () => {
    expect(() => enrolled("Canvas", read(MOODLE), entry("ada", "201"))).toThrow(
      /^roster.csv: none of the submissions .* Moodle roster/,
    );
  });

  test("Moodle's download is held against its worksheet", () => {
    const { remarks } = enrolled(
      "Moodle",
      read(MOODLE),
      entry("Al Other", "201"),
      entry("Sam Kim", "203"),
    );
    expect(remarks).toEqual([
      expect.stringContaining('Al Other_201 is taken for participant 201, "Ada Lovelace"'),
      '"José Müller" has a submission in the worksheet, but none in the download.',
      expect.stringMatching(/^"Sam Kim" .* locked/),
    ]);
  });

  test("blind marking has no names", () => {
    const roster = read(
      "Identifier,Status,Grade,Maximum grade\nParticipant 5,Submitted,,50\nParticipant 6,,,50",
    );
    const enrolment = enrolled("Moodle", roster, entry("Participant", "5"));
    expect(rowsOf(enrolment)).toEqual([1]);
    expect(enrolment).toMatchObject({ absent: [{ name: "", id: "6" }], remarks: [] });
  });
});

describe("Moodle's groups", () => {
  const membersOf = ({ entries }: Enrolment): unknown[] =>
    entries.map(({ students }) => students.map((one) => one.rosterRow));

  test("a group's id is never taken for a participant's", () => {
    const enrolment = enrolled("Moodle", read(GROUPS), entry("Team A", "3"), entry("Gone", "3"));
    expect(membersOf(enrolment)).toEqual([[1, 2], [undefined]]);
    expect(enrolment.absent.map(({ name }) => name)).toEqual(["Sam Kim"]);
  });

  test("an older download's copy for each member is graded once", () => {
    const copies = [
      entry("Team A-Ada Lovelace", "1"),
      entry("Team A-Bo Chen", "2"),
      entry("Team B-Sam Kim", "3"),
    ];
    const enrolment = enrolled("Moodle", read(GROUPS), ...copies);
    expect(membersOf(enrolment)).toEqual([[1, 2], [3]]);
    const [team] = enrolment.entries;
    expect(team?.students.map(team.feedbackPath)).toEqual(["1.txt", "2.txt"]);
    expect(enrolment.remarks).toEqual([
      expect.stringMatching(/^Team A-Bo Chen_2 is Moodle's copy/),
    ]);
  });
});

describe("Moodle's times and languages", () => {
  const ada = entry("Ada Lovelace", "201");

  test("lateness comes from the status, and the time from the worksheet, in the given zone", () => {
    expect(
      enrolled("Moodle", read(MOODLE), ada, entry("José Müller", "202")).entries,
    ).toMatchObject([
      { isCalledLate: false, sent: new Date("2026-03-06T00:05-06:00") },
      { isCalledLate: true, sent: new Date("2026-03-08T13:30-05:00") },
    ]);
  });

  test.each([
    [
      "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar",
      "Teilnehmer/in201;Ada Lovelace;Zur Bewertung abgegeben - 2 Stunden zu spät;;50,00;Nein;Dienstag, 3. März 2026, 20:54;-;",
    ],
    [
      "Identificador;Nombre completo;Estado;Calificación;Calificación máxima;La calificación puede ser cambiada;Última modificación (entrega);Última modificación (calificación);Comentarios de retroalimentación",
      "Participante201;Ada Lovelace;Enviado para calificar - 2 horas después;;50,00;No;martes, 3 de marzo de 2026, 20:54;-;",
    ],
    [
      "Identifiant;Nom complet;Statut;Note;Note maximale;La note peut être modifiée;Dernière modification (travail remis);Dernière modification (note);Feedback par commentaires",
      "Participant201;Ada Lovelace;Remis pour évaluation - En retard de 2 heures;;50,00;Non;mardi 3 mars 2026, 20:54;-;",
    ],
  ])("a translated worksheet is read: %s", (headings, row) => {
    const { upload, entries } = enrolled("Moodle", read(`${headings}\n${row}`), ada);
    expect(upload).toMatchObject({ markColumn: 3, commentColumn: 8, maximum: 50, keptRows: [1] });
    expect(entries).toMatchObject([
      { isCalledLate: true, sent: new Date("2026-03-03T20:54-06:00") },
    ]);
  });

  test("a grade's column that nothing points to is asked for", () => {
    const file = "Tunniste,Nimi,Pisteet,Enintään,Muokattu (arviointi)\nOsallistuja 201,Ada,,50,-";
    expect(() => read(file)).toThrow("--column");
    expect(read(file, "pisteet").upload).toMatchObject({ markColumn: 2, maximum: 50 });
  });

  test.each([
    ["Friday, 6 March 2026, 12:05 AM", "6/3/2026 0:05", 'cannot be read, such as "6/3/2026 0:05"'],
    [
      "for grading",
      "for grading - Extension granted until: Monday, 9 March 2026, 9:00 AM",
      "has an extension",
    ],
  ])("the time is not held against the deadline once %j is %j", (from, to, remark) => {
    const { entries, remarks } = enrolled("Moodle", read(MOODLE.replace(from, to)), ada);
    expect(entries).toMatchObject([{ isCalledLate: false, sent: null }]);
    expect(remarks).toContainEqual(expect.stringContaining(remark));
  });
});
