import { CLASS_NAMES, type ClassName, GAME, type Language } from "./assignment";
import type { Check } from "./checks/check";
import { oneLine } from "./oneLine";
import type { Program } from "./Program";
import { describeError, describeMishap, explain } from "./trial/explain";
import { type Footage, footageOf } from "./trial/footage";
import { type Mishap, runCase, type Trial } from "./trial/runCase";

export interface Verdict {
  readonly check: Check;
  /** What went wrong. Null only once every case has passed. */
  readonly failure: readonly string[] | null;
  /** Set if the failure stems from one that is reported elsewhere: it is said in its place. */
  readonly because?: string;
  /** It failed without the reference at hand, and perhaps only through another class's fault. */
  readonly isUndecided?: boolean;
  /** What the code printed besides the game's messages. */
  readonly debugging?: readonly string[];
  /** Only for a failure that is reported in full, of code that was not stopped. */
  readonly evidence?: Evidence;
}

/** What it takes to replay a failure. It is plain data, which survives JSON. */
export interface Evidence {
  /** The place of the failed case in the check's `cases`. */
  readonly case: number;
  /** How many of its steps were begun. */
  readonly steps: number;
  readonly threw: boolean;
  /** The wrong answer or the error, in words. */
  readonly happened: string;
  readonly footage: Footage;
}

type Failure = Trial & { readonly mishap: Mishap; readonly case: number };
type Outcome = { readonly failed: Failure | null; readonly debugging: readonly string[] };

const MISSING_HELPER = /^NoSuch(Method|Field)Error|is not a function/;
const SHARED_FIELD_ADVICE =
  " Do a class and its subclass have a field of the same name? In TypeScript that is one field.";

/** Decides checks in order, so that a fault costs only the class that has it, and is told once. */
export class Judge {
  readonly verdicts: Verdict[] = [];
  /** The number of the first check that met each error, by what it has in common with its repeats. */
  private readonly errors: Map<string, string> = new Map();

  constructor(
    private readonly program: Program,
    private readonly language: Language,
    private readonly hasReference: boolean,
  ) {}

  async decide(check: Check): Promise<void> {
    const { of } = check;
    this.verdicts.push(await (of === GAME ? this.judgeGame(check) : this.judgeClass(check, of)));
  }

  private async judgeClass(check: Check, of: ClassName): Promise<Verdict> {
    const fault = this.program.faults.get(of);
    if (fault !== undefined) return this.failing(check, [`Not run: ${oneLine(fault)}`], fault);
    const { failed, debugging } = await this.tryAlone(check, of);
    if (failed === null) return { check, failure: null, debugging };
    return { ...this.failingBy(check, failed), debugging };
  }

  /**
   * A class is tried among the reference's other six, so that their faults cannot cost it. If that
   * fails it is tried among the student's own, because it may rely on a helper that they added.
   */
  private async tryAlone(check: Check, of: ClassName): Promise<Outcome> {
    const amongOwn = (): Promise<Outcome> => this.try(check, [...this.program.faults.keys()]);
    if (!this.hasReference) return amongOwn();
    const ours = await this.try(check, allBut(of));
    if (ours.failed === null || ours.failed.mishap.kind === "stopped") return ours;
    const own = await amongOwn();
    // A wrong answer teaches more than the error that a missing helper causes.
    const { mishap, transcript } = ours.failed;
    const error = mishap.kind === "error" ? mishap : transcript.caught[0];
    const teachesMore =
      MISSING_HELPER.test(error?.message ?? "") ||
      (mishap.kind === "error" && own.failed?.mishap.kind === "wrong");
    return own.failed === null || teachesMore ? own : ours;
  }

  private async judgeGame(check: Check): Promise<Verdict> {
    const { faults, clash } = this.program;
    if (faults.size > 0) {
      const because = `The game cannot run without ${[...faults.keys()].join(", ")}.`;
      return { check, failure: [because], because };
    }
    if (clash !== null) return this.failing(check, [`Not run: ${oneLine(clash)}`], clash);
    const { failed, debugging } = await this.try(check, []);
    if (failed === null) return { check, failure: null, debugging };
    const verdict = { ...this.failingBy(check, failed), debugging };
    return verdict.because || !this.hasReference ? verdict : this.blame(verdict);
  }

  /** Finds the classes that spoil the game, by playing it with the reference's in their place. */
  private async blame(verdict: Verdict): Promise<Verdict> {
    const passes = async (replaced: readonly ClassName[]): Promise<boolean> =>
      (await this.try(verdict.check, replaced)).failed === null;
    const numbersOf = (name: ClassName): string[] =>
      this.verdicts
        .filter(({ check, failure, because }) => check.of === name && failure && !because)
        .map(({ check }) => check.number);

    let culprits = CLASS_NAMES.filter((name) => numbersOf(name).length > 0);
    if (culprits.length > 0 && (await passes(culprits))) {
      for (const name of culprits) {
        const rest = culprits.filter((other) => other !== name);
        if (rest.length > 0 && (await passes(rest))) culprits = rest;
      }
      const list = culprits.map((name) => `${name} (see ${numbersOf(name).join(", ")})`);
      const because = `It fails only because of your ${list.join(" and ")}.`;
      return { ...verdict, because, evidence: undefined };
    }
    const suspects: ClassName[] = [];
    for (const name of CLASS_NAMES) if (await passes([...culprits, name])) suspects.push(name);
    const advice =
      `It passes with the reference in place of your ${suspects.join(" or ") || "other classes"}.` +
      (this.language === "typescript" && suspects.length > 1 ? SHARED_FIELD_ADVICE : "");
    return { ...verdict, failure: [...(verdict.failure ?? []), advice] };
  }

  private async try(check: Check, replaced: readonly ClassName[]): Promise<Outcome> {
    let debugging: string[] = [];
    for (const [index, tried] of check.cases.entries()) {
      if (tried.only && tried.only !== this.language) continue;
      const trial = await runCase(this.program, tried, replaced);
      const { mishap, transcript } = trial;
      if (mishap !== null)
        return { failed: { ...trial, mishap, case: index }, debugging: transcript.debugging };
      debugging = debugging.concat(transcript.debugging);
    }
    return { failed: null, debugging };
  }

  private failingBy(check: Check, failed: Failure): Verdict {
    const { mishap, transcript } = failed;
    const [caught] = transcript.caught;
    const error =
      mishap.kind === "wrong"
        ? caught && describeError(caught, this.program)
        : describeMishap(mishap, this.program);
    const verdict = this.failing(check, explain(failed, mishap, this.program), error);
    if (verdict.because || mishap.kind === "stopped") return verdict;
    const evidence = {
      case: failed.case,
      steps: failed.steps.length,
      threw: mishap.kind === "error",
      happened: describeMishap(mishap, this.program),
      footage: footageOf(transcript),
    };
    return { ...verdict, evidence };
  }

  private failing(check: Check, failure: readonly string[], error?: string): Verdict {
    // An error with a line, or a method that is missing, is the same whichever class meets it.
    const key = /has no method \w+|^.*:\d+\)$/.exec(error ?? "")?.[0] ?? `${check.of} ${error}`;
    const sameError = this.errors.get(key);
    if (sameError !== undefined)
      return { check, failure, because: `It fails for the same reason as ${sameError}.` };
    if (error !== undefined) this.errors.set(key, check.number);

    const needed = this.verdicts.find(
      (earlier) => earlier.failure !== null && check.needs?.includes(earlier.check.number),
    );
    if (needed === undefined) return { check, failure };
    const because = `It builds on ${needed.check.number}, which failed. Mend that first.`;
    return { check, failure, because };
  }
}

function allBut(name: ClassName): ClassName[] {
  return CLASS_NAMES.filter((other) => other !== name);
}
