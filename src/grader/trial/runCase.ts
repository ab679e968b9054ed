import type { ClassName } from "../assignment";
import type { Case, Step } from "../checks/check";
import type { Program } from "../Program";
import type { Event, Stop } from "../sandbox/protocol";
import { instructionsFor } from "./instructions";
import { SIGHTS } from "./sights";
import { Transcript } from "./Transcript";

export type Mishap =
  | { readonly kind: "wrong"; readonly seen: unknown }
  | { readonly kind: "error"; readonly message: string; readonly stack: string }
  | { readonly kind: "stopped"; readonly reason: Stop; readonly stack: string };

/** One run of a case, up to the first step that went wrong. */
export interface Trial {
  readonly steps: readonly Step[];
  readonly transcript: Transcript;
  /** What went wrong in the last of `steps`. Null only if every step was seen to be right. */
  readonly mishap: Mishap | null;
}

/** Has the sandbox carry out a case, and compares what happened with what was expected. */
export async function runCase(
  program: Program,
  tried: Case,
  replaced: readonly ClassName[],
): Promise<Trial> {
  const { steps } = tried;
  const plans = steps.map((step) => ({ step, instructions: instructionsFor(step, steps) }));
  const instructions = plans.flatMap((plan) => plan.instructions);
  const events = (await program.run({ replaced, instructions })).values();
  const transcript = new Transcript(program.isSamePath);

  function judge({ step, instructions }: (typeof plans)[number]): Mishap | null {
    const values: unknown[] = [];
    for (const instruction of instructions) {
      const [during, end] = untilEnd(events);
      transcript.add(instruction, during);
      if (end[0] === "stopped")
        return { kind: "stopped", reason: end[1], stack: String(end[2] ?? "") };
      if (end[0] === "failed") return { kind: "error", message: end[1], stack: end[2] };
      if (instruction[0] !== "mouse") values.push(end[1]);
      transcript.addResult(instruction, end[1]);
    }
    if (!("expect" in step)) return null;
    const seen =
      "observe" in step
        ? SIGHTS[step.observe].see({ transcript, steps, values, of: step.of })
        : "play" in step
          ? values
          : values[0];
    return JSON.stringify(seen) === JSON.stringify(step.expect) ? null : { kind: "wrong", seen };
  }

  for (const [index, plan] of plans.entries()) {
    const mishap = judge(plan);
    if (mishap === null) continue;
    // Code that was killed tells nothing of how far it came.
    const end = mishap.kind === "stopped" ? steps.length : index + 1;
    return { steps: steps.slice(0, end), transcript, mishap };
  }
  return { steps, transcript, mishap: null };
}

type End = Extract<Event, readonly ["done" | "failed" | "stopped", ...unknown[]]>;

function untilEnd(events: Iterator<Event>): [Event[], End] {
  const during: Event[] = [];
  for (let next = events.next(); !next.done; next = events.next()) {
    const event = next.value;
    if (event[0] === "done" || event[0] === "failed" || event[0] === "stopped")
      return [during, event];
    during.push(event);
  }
  return [during, ["stopped", "crash"]];
}
