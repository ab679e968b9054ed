import type { Sight, Step } from "../../grader/checks/check";
import type { Evidence, Verdict } from "../../grader/Judge";
import { lookingAt } from "../../grader/trial/explain";
import type { Footage, Shot } from "../../grader/trial/footage";
import { show } from "../../grader/trial/show";
import type { Drawing } from "../../grader/trial/Transcript";
import type { Moment, Replay, Scene } from "../../review/Replay";
import type { ReferenceRun, ReferenceRuns } from "./ReferenceRuns";
import { type Staging, stagingOf } from "./staging";

const FRAMES_BEFORE_THE_TURN = 8;
const MOST_FRAMES = 24;

type Aspect = keyof Shot | "messages" | "thrown";
type Take = Omit<Shot, "drawn"> & { readonly drawn: readonly Drawing[] };

/** The assignment leaves much free, so two frames are compared only in what the check looks at. */
const ASPECTS: Readonly<Partial<Record<Sight, Aspect>>> = {
  printed: "printed",
  messages: "messages",
  warnings: "messages",
  calls: "called",
};

/** Null if the failed case has nothing to picture. */
export async function replayOf(
  { check, evidence }: Verdict,
  reference: ReferenceRuns,
): Promise<Replay | null> {
  const tried = evidence && check.cases[evidence.case];
  if (!evidence || !tried) return null;
  const steps = tried.steps.slice(0, evidence.steps);
  const last = steps.at(-1);
  if (last === undefined) return null;
  const staging = stagingOf(steps);
  if (evidence.footage.shots.length === 0) return stillOf(last, staging, evidence);

  const run = await reference.of(tried);
  const aspect = evidence.threw ? "thrown" : aspectOf(last);
  const moments = momentsOf(
    staging,
    evidence,
    run && run.passed >= steps.length ? run : null,
    aspect,
  );
  const turn = turnOf(moments, aspect);
  const from = Math.max(0, Math.min(turn - FRAMES_BEFORE_THE_TURN, moments.length - MOST_FRAMES));
  const isKept = (_: Moment, index: number): boolean =>
    (index >= from && index < from + MOST_FRAMES) || index === moments.length - 1;
  return { moments: moments.filter(isKept), turn: turn - from };
}

function aspectOf(step: Step): Aspect {
  if ("observe" in step) return ASPECTS[step.observe] ?? "drawn";
  return "play" in step ? "returned" : "drawn";
}

/** A question to things that stand still, such as whether one is over a point. */
function stillOf(last: Step, { things }: Staging, { threw, happened }: Evidence): Replay | null {
  if (!("call" in last) || !("expect" in last) || things.length === 0) return null;
  const [x, y] = last.args ?? [];
  const answering = (answer: string): Scene => ({
    drawn: things,
    events: [`${lookingAt(last, [])} ${answer}`],
  });
  const moment: Moment = {
    frame: null,
    pointer: typeof x === "number" && typeof y === "number" ? [x, y, "point"] : null,
    placed: [],
    expected: answering(`returned ${show(last.expect)}`),
    actual: answering(`${threw ? "threw" : "returned"} ${happened}`),
    differs: true,
  };
  return { moments: [moment], turn: 0 };
}

function momentsOf(
  { frames }: Staging,
  { footage, happened }: Evidence,
  run: ReferenceRun | null,
  aspect: Aspect,
): Moment[] {
  const lookAt = (take: Take): string =>
    JSON.stringify(
      aspect === "messages"
        ? take.printed.filter((line) => run?.isMessage(line))
        : aspect !== "thrown" && take[aspect],
    );
  const end = footage.skipped + footage.shots.length;
  return frames.slice(0, end).flatMap(({ mouse, placed }, index) => {
    const actual = takeOf(footage, index);
    if (actual === null) return [];
    const expected = run && takeOf(run.footage, index);
    const throws = aspect === "thrown" && index === end - 1;
    return {
      frame: index + 1,
      pointer: mouse,
      placed,
      expected: expected && sceneOf(expected, []),
      actual: sceneOf(actual, throws ? [`Then it threw ${happened}`] : []),
      differs: throws || (expected !== null && lookAt(expected) !== lookAt(actual)),
    };
  });
}

/** Pictures may differ for a frame and be right all the same: only a difference that lasts counts. */
function turnOf(moments: readonly Moment[], aspect: Aspect): number {
  const lasting = moments.findLastIndex(({ differs }) => !differs) + 1;
  const first = aspect === "drawn" ? lasting : moments.findIndex(({ differs }) => differs);
  return moments[first] ? first : moments.length - 1;
}

function takeOf({ skipped, shots, drawings }: Footage, frame: number): Take | null {
  const shot = shots[frame - skipped];
  return shot ? { ...shot, drawn: shot.drawn.flatMap((place) => drawings[place] ?? []) } : null;
}

function sceneOf({ drawn, called, returned, printed }: Take, more: readonly string[]): Scene {
  const events = [
    ...called.map((method) => `${method}() was called`),
    ...returned,
    ...printed.map((line) => `Printed ${show(line)}`),
    ...more,
  ];
  return { drawn, events };
}
