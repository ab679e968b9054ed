import { join } from "node:path";
import { CLASS_NAMES } from "../../src/grader/assignment";
import { GraderError } from "../../src/grader/GraderError";
import { submissionOf } from "../../src/grader/submission/readSubmission";
import { readDownload } from "../../src/term/download/readDownload";
import { scratch } from "../support/files";
import { altered, zipOf } from "../support/zips";

/** The seven classes, each of which holds only `mark`. */
const classes = (mark, prefix = "") =>
  Object.fromEntries(CLASS_NAMES.map((name) => [`${prefix}${name}.java`, `// ${mark}`]));
const under = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [prefix + path, content]));
const looseOnCanvas = (start, mark) =>
  Object.fromEntries(
    CLASS_NAMES.map((name, n) => [`${start}_${9100 + n}_${name}.java`, `// ${mark}`]),
  );

const at = (path) => readDownload(path, join(path, "grades"));
const read = (files) => at(scratch(files));
const readZipped = (zip) => at(join(scratch({ "submissions.zip": zip }), "submissions.zip"));
const labelsOf = ({ entries }) => entries.map(({ label }) => label);
const feedbackOf = ({ entries }) =>
  entries.flatMap((entry) => entry.students.map((student) => entry.feedbackPath(student)));

/** How many classes bear each mark, and all that is said about the files. */
async function workOf(entry) {
  const said = [];
  const { sources, absences, notes } = await submissionOf(await entry.files(said), said);
  const marks = {};
  for (const { text } of sources.values()) marks[text.slice(3)] = (marks[text.slice(3)] ?? 0) + 1;
  return { marks, notes: [...notes, ...absences.values()].join("\n") };
}
const marksOf = async ({ entries }) =>
  Object.fromEntries(
    await Promise.all(entries.map(async (one) => [one.label, (await workOf(one)).marks])),
  );

const METADATA = `---
submission_101:
  :submitters:
  - &1
    :name: Ada Lovelace
    :sid: 00123
    :email: ada@example.edu
  - :name: !binary |-
      Wm/DqyBMaQ==
    :sid: '0456'
    :email: zoe@example.edu
  :created_at: 2019-03-07 21:58:01.123456000 Z
  :score: 40.0
  :results:
    output: 'Ruby closes this quote in the first column.

'
  :history:
  - :submitters:
    - *1
    :created_at: 2019-03-01 10:00:00.000000000 Z
submission_102:
  :submitters:
  - :name: Ada Lovelace
    :sid:
    :email: ada2@example.edu
  :created_at: 2019-03-07 21:58:01.000000000 -08:00
`;
const MOODLE = {
  ...classes("ada", "Ada Lovelace_201_assignsubmission_file/"),
  "Ada Lovelace_201_assignsubmission_onlinetext/onlinetext.html": "<p>Done</p>",
  "Ada Lovelace_202_assignsubmission_file_/p5.zip": zipOf(classes("namesake", "p5/src/")),
  ...classes("flat", "Zoë O'Neil_203_assignsubmission_file_"),
  "Bo Li_204_assignsubmission_onlinetext_onlinetext.html": "<p>Sorry</p>",
  ...classes("one name", ". Sukarno_205_assignsubmission_file/"),
};
const CANVAS = {
  ...looseOnCanvas("lovelaceada_4101", "ada"),
  "lovelaceada_LATE_4102_9200_p5.zip": zipOf(classes("namesake", "p5/src/")),
  "de_la_cruz2_late_4103_9300_my_work_2.zip": zipOf(classes("cruz")),
  "libo_4104_text.html": "<p>Sorry</p>",
};
const GRADESCOPE = under("assignment_77_export/", {
  "submission_metadata.yml": METADATA,
  ...classes("group", "submission_101/src/"),
  "submission_102/p5.zip": zipOf(classes("namesake")),
});
const PLAIN = { ...classes("ada", "ada/src/"), "bo.zip": zipOf(classes("bo")) };
const CLUTTER = { ".DS_Store": "\0", "__MACOSX/class/._x_1_2_Action.java": "\0" };

describe.each([
  [
    "Canvas",
    CANVAS,
    {
      de_la_cruz2_4103: { cruz: 7 },
      libo_4104: {},
      lovelaceada_4101: { ada: 7 },
      lovelaceada_4102: { namesake: 7 },
    },
  ],
  [
    "Moodle",
    MOODLE,
    {
      ". Sukarno_205": { "one name": 7 },
      "Ada Lovelace_201": { ada: 7 },
      "Ada Lovelace_202": { namesake: 7 },
      "Bo Li_204": {},
      "Zoë O'Neil_203": { flat: 7 },
    },
  ],
  ["Gradescope", GRADESCOPE, { submission_101: { group: 7 }, submission_102: { namesake: 7 } }],
  ["folders", PLAIN, { ada: { ada: 7 }, bo: { bo: 7 } }],
])("a download from %s gives each student once", (system, files, expected) => {
  const wrapped = { ...under("class/", files), ...CLUTTER };
  test.each([
    ["unzipped", () => read(files)],
    ["zipped", () => readZipped(zipOf(files))],
    ["in an enclosing folder", () => read(wrapped)],
    ["zipped again on a Mac", () => readZipped(zipOf(wrapped))],
    ["as a folder's only zip", () => read({ "all.zip": zipOf(files), "grades/gradebook.csv": "" })],
  ])("%s", async (_, open) => {
    const download = await open();
    expect([download.system, labelsOf(download)]).toEqual([system, Object.keys(expected)]);
    expect(await marksOf(download)).toEqual(expected);
  });
});

describe("Canvas", () => {
  test("ids, lateness, and feedback that names one of the student's files", async () => {
    const download = await read(CANVAS);
    expect(download.entries[0].students).toEqual([{ name: "de_la_cruz2", id: "4103", email: "" }]);
    expect(download.entries.map(({ isCalledLate }) => isCalledLate)).toEqual([
      true,
      false,
      false,
      true,
    ]);
    expect(feedbackOf(download)).toEqual([
      "de_la_cruz2_4103_9300_feedback.txt",
      "libo_4104_feedback.txt",
      "lovelaceada_4101_9106_feedback.txt",
      "lovelaceada_4102_9200_feedback.txt",
    ]);
    expect(download.remarks).toEqual([expect.stringContaining("libo_4104 sent no file")]);
  });

  test.each([
    ["team_7_4101_9001_src.zip", "team_7_4101", "team7_4101_9001"],
    ["team_7_LATE_4101_9001_src.zip", "team_7_4101", "team7_4101_9001"],
    ["li_4101_9001_2_src.zip", "li_4101", "li_4101_9001"],
    ["li_4101_9001_p5_20190307_215801_src.zip", "li_4101", "li_4101_9001"],
    ["12345_4101_9001_src.zip", "12345_4101", "n12345_4101_9001"],
    ["_4101_9001_src.zip", "_4101", "_4101_9001"],
    ["王伟_4101_9001_src.zip", "王伟_4101", "王伟_4101_9001"],
    ["LATE_anon_x7Kq2_9001_src.zip", "anon_x7Kq2", "anon_x7Kq2_9001"],
  ])("%s is from %s", async (name, label, start) => {
    const download = await read({ [name]: "" });
    expect([labelsOf(download), feedbackOf(download)]).toEqual([
      [label],
      [`${start}_feedback.txt`],
    ]);
  });

  test("a student's other files settle which number is theirs", async () => {
    const download = await read(looseOnCanvas("cs_30000_41", "group"));
    expect([labelsOf(download), download.remarks]).toEqual([["cs_30000_41"], []]);
  });

  test("what was added by hand is graded or remarked on, and the zip itself is not", async () => {
    const added = { ...classes("mail", "by mail/"), "todo.txt": "", "all.zip": zipOf(CANVAS) };
    const download = await read({ ...CANVAS, ...added });
    expect(Object.entries(await marksOf(download))[0]).toEqual(["by mail", { mail: 7 }]);
    expect(download.entries).toHaveLength(5);
    expect(download.remarks.slice(1)).toEqual([
      "Passed over all.zip: it is a whole download.",
      "Passed over todo.txt: it is neither a folder nor a zip.",
    ]);
  });
});

describe("the latest work is graded, and a note says which", () => {
  const [old, latest] = [zipOf(classes("old")), zipOf(classes("new"))];
  const skeletons = zipOf(classes('("TODO, step 3")'));
  test.each([
    [
      "a class sent again",
      { ...looseOnCanvas("a_1", "old"), "a_1_9200_Action-1.java": "// new" },
      { old: 6, new: 1 },
      "Action-1.java was graded as the latest",
    ],
    [
      "one name twice",
      { ...looseOnCanvas("a_1", "old"), "a_1_10000_Action.java": "// new" },
      { old: 6, new: 1 },
      "Action.java was sent 2 times",
    ],
    [
      "a zip sent again",
      { "a_1_10_src.zip": old, "a_1_11_src-1.zip": latest },
      { new: 7 },
      "graded: src-1.zip/Action.java",
    ],
    [
      "a zip of another name",
      { "a_1_10_final.zip": old, "a_1_11_v.zip": latest },
      { new: 7 },
      "graded: v.zip/",
    ],
    [
      "a zip after loose classes",
      { ...looseOnCanvas("a_1", "old"), "a_1_9200_src.zip": latest },
      { new: 7 },
      "graded: src.zip/",
    ],
    [
      "a class after a zip",
      { "a_1_10_src.zip": old, "a_1_11_Thing.java": "// new" },
      { old: 6, new: 1 },
      "graded: Thing.java, src.zip/",
    ],
    [
      "the starter after the work",
      { "a_1_10_mine.zip": latest, "a_1_11_p5.zip": skeletons },
      { new: 7 },
      "graded: mine.zip/",
    ],
    [
      "copies in a folder",
      { "a/src.zip": old, "a/src (2).zip": latest },
      { new: 7 },
      "graded: src (2).zip/",
    ],
    [
      "a class beside a zip in a folder",
      { "a/src.zip": old, "a/Thing.java": "// new" },
      { old: 6, new: 1 },
      "graded: Thing.java, src.zip/",
    ],
    [
      "code in a zip in a zip, beside pictures",
      { "a_1_10_p5.zip": zipOf({ "src.zip": latest }), "a_1_11_art.zip": zipOf({ "a.png": "" }) },
      { new: 7 },
      /^$/,
    ],
    ["no code", { "a_1_10_essay.pdf": "%PDF" }, {}, "No code was sent, only essay.pdf."],
  ])("%s", async (_, files, marks, note) => {
    const works = await Promise.all((await read(files)).entries.map(workOf));
    expect(works).toEqual([{ marks, notes: expect.any(String) }]);
    expect(works[0].notes).toMatch(note);
  });
});

test("Moodle's feedback is named by participant, and the default group is told of", async () => {
  const download = await read({
    "Ada_B Lovelace_201_assignsubmission_file/Action.java": "",
    "Default group_assignsubmission_file/Action.java": "",
  });
  expect(download.entries[0].students).toEqual([{ name: "Ada_B Lovelace", id: "201", email: "" }]);
  expect(feedbackOf(download)[0]).toBe("Ada B Lovelace_201_assignsubmission_file_feedback.txt");
  expect(download.remarks).toEqual([expect.stringContaining("Default group has no number")]);
});

describe("Gradescope", () => {
  const withMetadata = (text) =>
    read({ ...GRADESCOPE, "assignment_77_export/submission_metadata.yml": text });

  test("each member of a group, with the time of the latest attempt", async () => {
    const download = await read(GRADESCOPE);
    expect(download.entries.map(({ students }) => students)).toEqual([
      [
        { name: "Ada Lovelace", id: "00123", email: "ada@example.edu" },
        { name: "Zoë Li", id: "0456", email: "zoe@example.edu" },
      ],
      [{ name: "Ada Lovelace", id: "", email: "ada2@example.edu" }],
    ]);
    expect(download.entries.map(({ sent }) => sent.toISOString())).toEqual([
      "2019-03-07T21:58:01.123Z",
      "2019-03-08T05:58:01.000Z",
    ]);
    expect([new Set(feedbackOf(download)).size, download.remarks]).toEqual([3, []]);
  });

  test("an alias may stand for someone in an earlier attempt", async () => {
    const { entries } = await withMetadata(
      "submission_101:\n  :history:\n  - :submitters: &1\n    - :name: Bo\nsubmission_102:\n  :submitters: *1\n",
    );
    expect(entries[1].students[0].name).toBe("Bo");
  });

  test("a folder without metadata is graded, and metadata without a folder gets no score", async () => {
    const { entries, remarks } = await withMetadata(METADATA.replace("_102", "_103"));
    expect((await workOf(entries[1])).marks).toEqual({ namesake: 7 });
    expect(remarks).toEqual([expect.stringContaining("whose submission_102 is")]);
    expect(entries[2].students[0].email).toBe("ada2@example.edu");
    await expect(entries[2].files([])).rejects.toThrow(GraderError);
  });

  test.each([
    ["-08:00", "PST", 'the time of submission_102, "2019-03-07 21:58:01.000000000 PST"'],
    ["ada2@", "ada@", "Ada Lovelace is in submission_101 and submission_102."],
  ])("%s changed to %s is remarked on", async (from, to, remark) => {
    expect((await withMetadata(METADATA.replace(from, to))).remarks).toEqual([
      expect.stringContaining(remark),
    ]);
  });

  test("broken metadata is named with its line", async () => {
    const reading = withMetadata("submission_101:\n  :score: 1\n  :score: 2\n");
    await expect(reading).rejects.toThrow(/submission_metadata\.yml:3: .*Export/);
  });
});

describe("plain folders", () => {
  test("labels differ in any letter case, and the results are passed over", async () => {
    const download = await read({ "A.zip": "", "a/x": "", "grades/a.json": "", "list.txt": "" });
    expect(labelsOf(download)).toEqual(["A", "a #2"]);
    expect(download.remarks).toEqual(["Passed over list.txt: it is neither a folder nor a zip."]);
  });

  test.each([
    ["one zip", { "ada.zip": zipOf(classes("", "p5/src/")) }, ["ada"]],
    ["a spare copy", { ...classes("", "ada/p5/"), ...classes("", "ada/backup/") }, ["ada"]],
    ["numbered data", { ...classes("", "ada/src/"), "ada/test_1_1_in.txt": "" }, ["ada"]],
    ["dates", { "ada_2019_3_7.zip": "", "Bo_12_3_p5.zip": "" }, ["Bo_12_3_p5", "ada_2019_3_7"]],
  ])("%s is not taken for a download", async (_, files, labels) => {
    expect(labelsOf(await read(files))).toEqual(labels);
  });

  test("a file that is not code can be read too", async () => {
    const { entries } = await readZipped(
      zipOf({ "a/notes.txt": "first", "b/notes.txt": "second" }),
    );
    const [file] = await entries[1].files([]);
    expect(Buffer.from(await file.read()).toString()).toBe("second");
  });

  test("a student who sent only clutter is still there", async () => {
    expect(labelsOf(await readZipped(zipOf({ ...PLAIN, "cy/.git/HEAD": "" })))).toContain("cy");
  });

  test("feedback has a name of its own that any system can hold", async () => {
    const names = ["ab:c", "ab?c", "con", `${"é".repeat(120)}1`, `${"é".repeat(120)}2`];
    const paths = feedbackOf(
      await readZipped(zipOf(Object.fromEntries(names.map((name) => [`${name}/x`, ""])))),
    );
    expect(new Set(paths).size).toBe(5);
    for (const path of paths) {
      expect(path).toMatch(/^(?!con\.)[^:?]+\.txt$/);
      expect(Buffer.byteLength(path)).toBeLessThan(200);
    }
  });

  test.each([
    [classes("", "src/"), "is one submission, not a folder of them. Leave out --all."],
    [{ "list.txt": "" }, "holds no folders or zips to grade."],
    [{ "p4.zip": zipOf(CANVAS), "p5.zip": zipOf(CANVAS) }, "p4.zip, a whole download from Canvas"],
  ])("what is no class stops the run: %#", async (files, message) => {
    await expect(read(files)).rejects.toThrow(message);
  });
});

describe("damage", () => {
  const files = { "a_1_10_Action.java": "// first", "b_2_11_Action.java": "// second" };

  test("in the download is the grader's trouble, and spoils one student", async () => {
    const { entries } = await readZipped(altered(zipOf(files, 0), "first", "fir5t"));
    await expect(workOf(entries[0])).rejects.toThrow(GraderError);
    expect((await workOf(entries[1])).marks).toEqual({ second: 1 });
  });

  test("in a student's own zip is theirs", async () => {
    const own = altered(zipOf({ "Action.java": "// first" }, 0), "first", "fir5t");
    const { entries } = await readZipped(zipOf({ "a_1_10_src.zip": own }));
    expect((await workOf(entries[0])).notes).toContain(
      "Action.java could not be read: it is damaged.",
    );
  });

  test("a download that was cut short stops the run", async () => {
    await expect(readZipped(zipOf(files).slice(0, 99))).rejects.toThrow(
      /submissions\.zip: .*damaged/,
    );
  });
});
