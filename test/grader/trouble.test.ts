// The grader's own trouble is never the student's score.
import { join } from "node:path";
import { ALL_CHECKS } from "../../src/grader/checks/all";
import { Grader } from "../../src/grader/Grader";
import { GraderError } from "../../src/grader/GraderError";
import { awakeTimer } from "../../src/grader/sandbox/awakeTimer";
import { readSubmission } from "../../src/grader/submission/readSubmission";
import { root, scratch } from "../support/files";
import { kit } from "../support/submissions";
import { altered, zipOf } from "../support/zips";

test.each([
  ["exits", { child: "process.exit(0)" }],
  ["talks nonsense", { child: 'console.log("hello")' }],
  ["cannot load its harness", { harness: "noSuchThing()" }],
])("a sandbox that %s gives an error and no score", async (_, broken) => {
  const grader = new Grader({ ...kit, typescript: { ...kit.typescript, ...broken } });
  const grading = grader.grade(await readSubmission(join(root, "src/core")), ALL_CHECKS);
  await expect(grading).rejects.toThrow(GraderError);
  await expect(grading).rejects.toThrow("The sandbox did not start");
  await grader.close();
});

test("a damaged zip is called so, even if it lists no code", async () => {
  const zip = altered(zipOf({ "start.room": "wall" }, 0), "wall", "ball");
  const { notes } = await readSubmission(join(scratch({ "sent.zip": zip }), "sent.zip"));
  expect(notes).toContain("start.room could not be read: it is damaged.");
});

describe("awakeTimer", () => {
  afterEach(() => jest.useRealTimers());

  test("counts the time awake, however long a suspension lasts", () => {
    jest.useFakeTimers();
    const expire = jest.fn();
    awakeTimer(15_000, expire);
    jest.advanceTimersByTime(5000);
    // As on waking: the clock leaps, and each timer that fell due fires once.
    setTimeout.clock.jump(240_000);
    jest.advanceTimersByTime(9000);
    expect(expire).not.toHaveBeenCalled();
    jest.advanceTimersByTime(60_000);
    expect(expire).toHaveBeenCalledTimes(1);
  });

  test("can be cancelled", () => {
    jest.useFakeTimers();
    const expire = jest.fn();
    awakeTimer(1000, expire)();
    jest.advanceTimersByTime(60_000);
    expect(expire).not.toHaveBeenCalled();
  });
});
