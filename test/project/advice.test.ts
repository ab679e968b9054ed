import { Project } from "../../src/project/Project";
import { problemAt } from "../../src/room/problems/problem";
import { ERRORS, GAPS, WARNINGS } from "../../src/room/problems/wording";
import { finding } from "../../src/solver/findings";
import { adviceOn } from "../../src/web/editor/proof/advice";

const SYNTAX =
  /\b[a-z]+: line|line such as|start (the|its|this) line|write "|on line|escape-room|folder|beside the rooms|docs\//i;
const place = { file: "start.room", line: 3 };

test("beside the forms, no message of the reader asks for syntax or files, unless it names the Text tab", () => {
  const messages = Object.keys({ ...ERRORS, ...GAPS, ...WARNINGS }).map((code) =>
    adviceOn(problemAt(place, { code, args: {} }), "form"),
  );
  expect(messages.filter((text) => SYNTAX.test(text) && !text.includes("Text tab"))).toEqual([]);
});

test("a finding names a line as its form does", () => {
  const found = finding({ room: 0, line: 3 }, "neverAtHand", { word: "on", names: ["a", "b"] });
  const problem = { ...place, ...found, severity: "warning" };
  expect(adviceOn(problem, "form")).toMatch(/^This "Rule" is never used.* "a" and "b"\.$/);
  expect(adviceOn(problem, "text")).toBe(found.message);
});

test("a project that remembers its lines reads as a fresh one does", () => {
  const project = new Project(new Map(), "start.room");
  const rows = ["C: a: 1: 2: Hi.: b", "hint: a: Look.", "hint: a: Look.", "c: b: 3: 4: Yes: a", ""];
  for (let turn = 0; turn < 12; turn++) {
    rows.push(...rows.splice(turn % 3, 1));
    project.setText("start.room", ["wall", "Hello.", ...rows.slice(turn % 2)].join("\n"));
    const [{ game, problems }, fresh] = [project.read(), new Project(project.files, "start.room")];
    expect([game, problems]).toEqual([fresh.read().game, fresh.read().problems]);
  }
});
