import { readFileSync } from "node:fs";
import { join } from "node:path";
import { handoutUnder } from "../../src/term/rubric/handoutUnder";
import { latenessOf } from "../../src/term/rubric/lateness";
import { readRubric } from "../../src/term/rubric/readRubric";
import { USUAL_RUBRIC } from "../../src/term/rubric/Rubric";
import { RubricText } from "../../src/term/rubric/RubricText";
import { usualRubricText } from "../../src/term/rubric/usualRubricText";
import { root } from "../support/files";

const read = (text) => readRubric(new RubricText("r.yml", text)).rubric;
const rubric = (text) => read(`version: 1\n${text}`);
const pointsOf = ({ checks }) => Object.fromEntries(checks.map((one) => [one.number, one.points]));

const OWN = `ownChecks:
  - number: 4.20
    of: Thing
    title: a name
    points: 1
    sentence: It has its name.
    needs: [4.10]
    cases:
      - steps:
          - { create: key, class: Thing, args: [key] }
          - { call: key.hasName, args: [key], expect: true }
`;

test("the rubric that is written to start from changes nothing, and nor does an empty one", () => {
  expect(read(usualRubricText())).toEqual(USUAL_RUBRIC);
  expect(rubric("")).toEqual(USUAL_RUBRIC);
});

test("a stored rubric keeps its meaning", () => {
  const stored = read(readFileSync(join(root, "test/fixtures/stored/rubric.v1.yml"), "utf8"));
  expect(pointsOf(stored)).toMatchObject({ "2.1": 1.5, "4.10": 2, "7.1": 1, "7.2": 2 });
  expect(pointsOf(stored)).not.toHaveProperty(["6.9"]);
  expect(stored).toMatchObject({
    offlineShown: "after_published",
    deadline: { at: new Date("2020-03-08T03:59:59.999Z") },
    latePenalty: { percentPerDay: 10, atMost: 30, graceMinutes: 5 },
    readability: [{ points: 4 }, { points: 2 }],
  });
});

test("4.10 is not 4.1, with or without quotes", () => {
  const changed = rubric(`points:\n  4.10: 3\n  "5.10": drop\n${OWN}`);
  expect(pointsOf(changed)).toMatchObject({ "4.1": 0.5, "4.10": 3, "5.1": 0.5, "4.20": 1 });
  expect(pointsOf(changed)).not.toHaveProperty(["5.10"]);
  expect(changed.checks.find(({ number }) => number === "4.20")).toMatchObject({
    half: "offline",
    needs: ["4.10"],
  });
});

test("every check of ours can be written as an instructor's own", () => {
  const ownChecks = USUAL_RUBRIC.checks.map((check) => ({ ...check, number: `1${check.number}` }));
  const text = new RubricText("r.json", JSON.stringify({ version: 1, ownChecks }));
  expect(readRubric(text).ownChecks).toEqual(ownChecks);
});

test.each([
  ["deadlin: 2030-01-01", 'r.yml:2:1: "deadlin" is not known. Did you mean "deadline"?'],
  ["points:\n  2.1: 0,5", 'r.yml:3:3: "2.1" must be a number such as 0.5, or "drop".'],
  ["points:\n  2.1: -1", 'r.yml:3:3: "2.1" must be a number'],
  ["points:\n  2.1: .inf", 'r.yml:3:3: "2.1" must be a number'],
  ["points:\n  2.1: 1\n  9.9: 1", 'r.yml:4:3: "9.9" is not a check.'],
  ["points:\n  2.1: 1\n  2.1: 2", "r.yml:4:3: Map keys must be unique."],
  ["points:\n\t2.1: 1", "r.yml:3:1: Tabs are not allowed"],
  ["points: *none", "r.yml:2:9: No &none comes before *none."],
  [
    "latePenalty:\n  percentPerDay: 10%",
    'r.yml:3:3: "percentPerDay" must be a number from 0 to 100',
  ],
  ["offlineShown: never", 'r.yml:2:1: "offlineShown" must be one of visible, after_due_date'],
  ["timeZone: UTC\ndeadline: 2030-02-30 10:00", 'r.yml:3:1: "deadline" must be a real date'],
  ["timeZone: UTC\ndeadline: 3/7/2030", 'r.yml:3:1: "deadline" must be a real date'],
  ["deadline: 2030-03-07 21:59", 'r.yml:2:1: "deadline" needs a line such as "timeZone'],
  ["timeZone: Chicago", 'r.yml:2:1: "timeZone" must be a zone such as'],
  [
    "readability:\n- {title: A, points: 1}\n- {title: A, points: 1}",
    'r.yml:4:4: "title" is used twice.',
  ],
  [OWN.replace("4.20", "4.10"), 'r.yml:3:5: "number" is taken by "its own picture".'],
  [OWN.replace("[4.10]", "[4.99]"), 'r.yml:8:13: item 1 of "needs" is not a check.'],
  [OWN.replace("    points: 1\n", ""), 'r.yml:3:5: "points" is missing.'],
  [OWN.replace("class: Thing", "class: Thong"), 'r.yml:11:28: "class" must be one of Thing,'],
  [
    OWN.replace("expect:", "expects:"),
    'r.yml:12:47: "expects" is not known. Did you mean "expect"?',
  ],
  [OWN.replace(", expect: true", ""), 'r.yml:10:9: "steps" must "expect" something.'],
  [OWN.replace("{ create", "{ make"), 'r.yml:11:13: item 1 of "steps" must have one of pictures,'],
])("a mistake is named with its place: %j", (text, message) => {
  expect(() => rubric(text)).toThrow(message);
});

test.each([
  ["", 'r.yml:1:1: The rubric must say "version: 1".'],
  ["Student,ID\nA,1", 'r.yml:1:1: The rubric must say "version: 1".'],
  ["# mine\nversion: 2\nnewer: 1", 'r.yml:2:1: "version" must be 1,'],
])("%j is no rubric of this version", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

describe("lateness", () => {
  const PENALTY = "latePenalty: {percentPerDay: 10, atMost: 25, graceMinutes: 5}";
  const rules = rubric(`timeZone: America/Chicago\ndeadline: 2030-03-07 21:59\n${PENALTY}`);

  test.each([
    ["2030-03-08T04:04:59Z", null],
    ["2030-03-08T04:05:00Z", { days: 1, percentOff: 10 }],
    ["2030-03-09T04:04:59Z", { days: 1, percentOff: 10 }],
    ["2030-03-09T04:05:00Z", { days: 2, percentOff: 20 }],
    ["2030-03-18T00:00:00Z", { days: 10, percentOff: 25 }],
  ])("at %s", (time, late) => {
    expect(latenessOf({ sent: new Date(time), isCalledLate: true }, rules)).toEqual(late);
  });

  test("with no time, it is the system's word", () => {
    const called = (isCalledLate) => latenessOf({ sent: null, isCalledLate }, rules);
    expect([called(true), called(false)]).toEqual([{ days: null, percentOff: 10 }, null]);
  });

  test.each([
    ["deadline: 2030-03-07T21:59:00-06:00", "2030-03-08T03:59:00.999Z"],
    ["deadline: 2030-03-07 21:59 +0100", "2030-03-07T20:59:59.999Z"],
    ["timeZone: Europe/Berlin\ndeadline: 2030-07-07", "2030-07-07T21:59:59.999Z"],
  ])("%j ends at %s", (text, end) => {
    expect(rubric(text).deadline.at.toISOString()).toBe(end);
  });

  test("is told in the handout", () => {
    expect(handoutUnder(rules, "{{rules}}")).toContain(
      "**The deadline is Thursday 7 March 2030, 21:59 (America/Chicago).** Late work loses 10%",
    );
  });
});
