import { ALL_CHECKS } from "../../src/grader/checks/all";
import { ONLINE_CHECKS } from "../../src/grader/checks/online";
import { Grader } from "../../src/grader/Grader";
import { gradescopeResults } from "../../src/grader/report/gradescope";
import { terminalReport } from "../../src/grader/report/terminal";
import { readSubmission } from "../../src/grader/submission/readSubmission";
import { FAULTS } from "../support/faults";
import { scratch } from "../support/files";
import { grade, grader, kit, solution } from "../support/submissions";

const NO_DROP = FAULTS["drop() never fires"].typescript;
const sent = (files) => readSubmission(scratch(files));

test("one cause is shown once, and each check that it takes with it says so", async () => {
  const report = terminalReport(await grader.grade(await sent(solution(...NO_DROP)), ALL_CHECKS));
  expect(report.match(/Happened:/g)).toHaveLength(1);
  expect(report).toMatch(/FAIL 5\.3 .*\n +Rule: /);
  expect(report).toMatch(/FAIL 5\.12 .*\n +It builds on 5\.3,/);
  expect(report).toMatch(
    /FAIL 6\.3 .*\n +It fails only because of your DraggableThing \(see 5\.3\)/,
  );
});

test("two causes are both shown, and the game is put down to the one that stops it", async () => {
  const { causes, lessons } = await grade(
    solution(...NO_DROP, ...FAULTS["a stray line of output in act()"].typescript),
  );
  expect(causes).toEqual(["3.1", "5.3"]);
  expect(lessons).toContain("only because of your DraggableThing (see 5.3).");
});

test("one error is shown once", async () => {
  const { failed, lessons } = await grade(solution(["Thing", "this.NAME = name;", "null.oops;"]));
  expect(failed).toEqual(expect.arrayContaining(["3.2", "3.3", "3.4"]));
  expect(lessons.match(/oops/g)).toHaveLength(1);
  expect(lessons).toContain("It fails for the same reason as 3.2.");
});

test("a check that was not run never reads as a pass", async () => {
  const files = solution();
  delete files["Action.ts"];
  const result = await grader.grade(await sent(files), ALL_CHECKS);
  const { tests } = JSON.parse(gradescopeResults(result));
  const notRun = tests.filter(({ name }) => /^(Action|Game):/.test(name));
  expect(notRun).toHaveLength(7);
  for (const { number, status, score, output } of notRun) {
    expect([status, score]).toEqual(["failed", 0]);
    expect(output).toMatch(
      /Not run: Action.ts is missing|same reason as 3\.1|cannot run without Action/,
    );
    expect(terminalReport(result)).toContain(`FAIL ${number} `);
  }
});

test("what students see at once names no offline check", async () => {
  const files = solution(...FAULTS["containment is missed"].typescript);
  const { tests } = JSON.parse(
    gradescopeResults(await grader.grade(await sent(files), ALL_CHECKS)),
  );
  const outputOf = (wanted) => tests.find(({ number }) => number === wanted).output;
  expect(outputOf("4.14")).toContain("Happened:");
  expect(outputOf("6.3")).toContain("in place of your VisibleThing");
  expect(outputOf("6.3")).not.toContain("4.14");
});

test("at home, a check that another class may have spoilt waits, and the game does not", async () => {
  const atHome = new Grader({
    hasReference: false,
    typescript: { ...kit.typescript, standIns: {} },
  });
  const report = terminalReport(
    await atHome.grade(await sent(solution(...NO_DROP)), ONLINE_CHECKS),
  );
  await atHome.close();
  expect(report.match(/(FAIL|wait) \S+/g)).toEqual([
    "FAIL 5.3",
    "wait 5.5",
    "wait 5.6",
    "wait 6.2",
    "FAIL 6.3",
  ]);
  expect(report.match(/Happened:/g)).toHaveLength(1);
});
