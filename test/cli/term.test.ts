// From each system's download to what goes back to it, in one command.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { FAULTS } from "../support/faults";
import { cli, scratch } from "../support/files";
import { editGradebook, READABILITY, tableIn, textIn } from "../support/gradebooks";
import { inFolder, solution } from "../support/submissions";

const faulty = () => solution(...FAULTS["sliding on starts a drag"].typescript);
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, one]) => [path, Buffer.from(one as string)]),
    ),
  );
const RULES =
  "version: 1\ntimeZone: UTC\ndeadline: 2020-03-07 12:00\nlatePenalty: {percentPerDay: 10}\n";

function term(files, ...flags) {
  const folder = scratch({ "rubric.yml": RULES, ...files });
  const grades = join(folder, "grades");
  const run = () => cli(["grade", "--all", "in.zip", "--rubric", "rubric.yml", ...flags], folder);
  const { status, stderr } = run();
  expect([status, stderr]).toEqual([0, expect.any(String)]);
  const rows = () =>
    tableIn(grades, "gradebook.csv").map((row) =>
      ["name", "id", "email", "late", "total", "total out of 50"].map((one) => row[one]).join("|"),
    );
  const feedback = () => unzipSync(readFileSync(join(grades, "feedback.zip")));
  return { grades, run, rows, feedback, stderr };
}

test("Canvas: loose files and zips, a late one, an absent one, and marks entered afterwards", () => {
  const roster = (first, second) =>
    [
      "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5),Escape room (6)",
      "    Points Possible,,,,,5.00,50.00",
      `"One, Student",11,0011,one@example.edu,01,4.00,${first}`,
      `"One, Student",12,0012,other@example.edu,01,EX,${second}`,
      '"Three, Student",13,0013,three@example.edu,02,3.50,',
    ].join("\n");
  const { grades, run, rows, feedback } = term(
    {
      "in.zip": zipOf({
        ...inFolder("onestudent_11_501_", solution()),
        "onestudent_LATE_12_601_work.zip": zipOf(inFolder("src/", faulty())),
      }),
      "roster.csv": roster("", ""),
    },
    ...["--roster", "roster.csv", "--column", "escape room"],
  );
  expect(rows()).toEqual([
    "One, Student|11|one@example.edu||40|40",
    "One, Student|12|other@example.edu|yes|38.5|34.65",
    "Three, Student|13|three@example.edu|||",
  ]);
  editGradebook(grades, { onestudent_12: { [READABILITY]: 6.5 } });
  run();
  const expected = scratch({ "upload.csv": roster("40", "40.5") });
  expect(tableIn(grades, "upload.csv")).toEqual(tableIn(expected, "upload.csv"));
  const files = feedback();
  expect(Object.keys(files)).toEqual([
    expect.stringMatching(/^onestudent_11_501_\w+\.txt$/),
    expect.stringMatching(/^onestudent_(LATE_)?12_601_\w+\.txt$/),
  ]);
  expect(String(Buffer.from(Object.values(files)[1]))).toMatch(/mark: 40\.5 of 50[^]*10% off/);
  expect(tableIn(grades, "similar.csv")).toContainEqual(
    expect.objectContaining({ first: "onestudent_11", second: "onestudent_12" }),
  );
});

test("Moodle: online text is the same student, and the worksheet tells how late", () => {
  const { grades, rows, feedback } = term(
    {
      "in.zip": zipOf({
        ...inFolder("Étudiant Un_201_assignsubmission_file/", solution()),
        "Étudiant Un_201_assignsubmission_onlinetext/onlinetext.html": "Here it is.",
      }),
      "sheet.csv":
        '\uFEFFIdentifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed",' +
        '"Last modified (submission)","Last modified (grade)","Feedback comments"\n' +
        '"Participant 201","Étudiant Un",un@example.edu,"Submitted for grading",,50.00,Yes,"Monday, 9 March 2020, 9:15 AM",-,\n',
    },
    ...["--roster", "sheet.csv"],
  );
  expect(rows()).toEqual(["Étudiant Un|201|un@example.edu|yes|40|32"]);
  expect(tableIn(grades, "upload.csv")).toMatchObject([{ Grade: "32" }]);
  expect(Object.keys(feedback())).toEqual([
    expect.stringMatching(/^Étudiant Un_201_assignsubmission_file_/),
  ]);
});

test("Gradescope: each member of a group has a row, and hidden checks stay out of the feedback", () => {
  const member = (n) =>
    `  - :name: Student ${n}\n    :sid: '00${n}'\n    :email: s${n}@example.edu\n`;
  const { grades, rows, feedback } = term({
    "rubric.yml": `${RULES}offlineShown: hidden`,
    "in.zip": zipOf({
      ...inFolder("assignment_9_export/submission_71/", faulty()),
      "assignment_9_export/submission_metadata.yml":
        `---\nsubmission_71:\n  :submitters:\n${member(1)}${member(2)}` +
        "  :created_at: 2020-03-07 04:00:59.123456000 -08:00\n",
    }),
  });
  expect(rows()).toEqual([
    "Student 1|001|s1@example.edu||38.5|38.5",
    "Student 2|002|s2@example.edu||38.5|38.5",
  ]);
  const texts = Object.values(feedback()).map((bytes) => String(Buffer.from(bytes)));
  expect(texts).toEqual(
    [1, 2].map((n) => expect.stringContaining(`for Student ${n}\n\nYour mark: 38.5`)),
  );
  expect(texts.join()).not.toContain("offline");
  expect(textIn(grades, "submission_71.json")).toContain('"visibility": "hidden"');
});

test("a roster's column with no roster is wrong usage", () => {
  expect(cli(["grade", "--all", ".", "--column", "A"], scratch()).status).toBe(2);
});
