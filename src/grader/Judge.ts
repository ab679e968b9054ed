import { CLASS_NAMES, type ClassName } from "./assignment";
import type { Case, Check } from "./checks/check";
import type { Mouse } from "./checks/mouse";
import type { Compiled } from "./compile";
import { explain, oneLine } from "./explain";
import { moduleNameOf, type Observation } from "./sandbox/protocol";
import { show } from "./show";

export interface Verdict {
  readonly check: Check;
  /** Null only once every case has passed. */
  readonly failure: readonly string[] | null;
}

/** Runs one case, with the reference's classes standing in for those `replaced`. */
export type Run = (
  check: Check,
  caseIndex: number,
  replaced: readonly ClassName[],
) => Promise<Observation>;

interface FailedCase {
  readonly failed: Case;
  readonly observation: Observation;
}

/** Decides each check so that a fault costs only the class that has it. */
export class Judge {
  constructor(
    private readonly compiled: Compiled,
    private readonly run: Run,
    private readonly hasStandIns: boolean,
  ) {}

  async failureOf(check: Check, earlier: readonly Verdict[]): Promise<string[] | null> {
    const fault = this.compiled.faults.get(moduleNameOf(check.of));
    if (fault !== undefined) return [`Not run: ${oneLine(fault)}`];

    const others = CLASS_NAMES.filter((name) => name !== check.of);
    const alone = await this.tryAlone(check, others);
    if (alone !== null) return this.describe(check, alone);

    const isOtherAtFault = earlier.some(
      (verdict) => verdict.failure !== null && verdict.check.of !== check.of,
    );
    const together = check.together && !isOtherAtFault ? await this.firstFailure(check, []) : null;
    if (together === null) return null;
    const suspects: ClassName[] = [];
    for (const name of CLASS_NAMES)
      if ((await this.firstFailure(check, [name])) === null) suspects.push(name);
    const advice = `It passes with the reference in place of your ${suspects.join(" or ") || "other classes"}. Do a class and its subclass have a field of the same name? In TypeScript that is one field.`;
    return [...(await this.describe(check, together)), advice];
  }

  /**
   * A class is tried among the reference's other six, so that their faults cannot cost it. If that
   * fails it is tried among the student's own, because it may rely on a helper that they added.
   */
  private async tryAlone(check: Check, others: readonly ClassName[]): Promise<FailedCase | null> {
    const amongOurs = await this.firstFailure(check, others);
    if (amongOurs === null || amongOurs.observation.kind === "stopped") return amongOurs;
    const unusable = others.filter((name) => this.compiled.faults.has(moduleNameOf(name)));
    const amongOwn = await this.firstFailure(check, unusable);
    // A wrong answer teaches more than the error that a missing helper causes.
    const teachesMore =
      amongOurs.observation.kind === "error" && amongOwn?.observation.kind === "result";
    return amongOwn === null || teachesMore ? amongOwn : amongOurs;
  }

  private async firstFailure(
    check: Check,
    replaced: readonly ClassName[],
  ): Promise<FailedCase | null> {
    for (const [index, failed] of check.cases.entries()) {
      const observation = await this.run(check, index, replaced);
      if (observation.kind !== "result" || observation.shown !== show(failed.expected))
        return { failed, observation };
    }
    return null;
  }

  private async describe(check: Check, { failed, observation }: FailedCase): Promise<string[]> {
    const place = observation.kind === "error" ? this.compiled.placeIn(observation.stack) : null;
    const frames =
      observation.kind === "stopped" ? await this.framesOf(check, failed) : observation.frames;
    return explain(failed, observation, frames, place === null ? null : oneLine(place));
  }

  /** Code that was stopped reports nothing, so the reference plays the case to show its frames. */
  private async framesOf(check: Check, failed: Case): Promise<readonly Mouse[]> {
    if (!this.hasStandIns) return [];
    const observation = await this.run(check, check.cases.indexOf(failed), CLASS_NAMES);
    return observation.kind === "stopped" ? [] : observation.frames;
  }
}
