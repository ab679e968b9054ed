import type { ClassName, Step } from "../assignment";
import type { Lab } from "../sandbox/Lab";

/** One experiment. `run` goes into the sandbox; its result is compared with `expected` outside. */
export interface Case {
  readonly given: string;
  readonly lookingAt: string;
  run(lab: Lab): unknown;
  readonly expected: unknown;
}

/** One rule of the assignment. It earns its points only if all its cases pass. */
export interface Rule {
  readonly step: Step;
  readonly of: ClassName;
  readonly title: string;
  readonly points: number;
  readonly sentence: string;
  readonly cases: readonly Case[];
  /** Must hold with the student's own seven classes, unless another of them is already at fault. */
  readonly together?: boolean;
}

export interface Check extends Rule {
  readonly half: "online" | "offline";
  /** The step and a count within it, such as "4.2". */
  readonly number: string;
}

/** Online checks are numbered first, so that their numbers are the same with or without the rest. */
export function numberChecks(online: readonly Rule[], offline: readonly Rule[]): Check[] {
  const counts = new Map<Step, number>();
  return [...online, ...offline].map((rule, index) => {
    const count = (counts.get(rule.step) ?? 0) + 1;
    counts.set(rule.step, count);
    const half = index < online.length ? "online" : "offline";
    return { ...rule, half, number: `${rule.step}.${count}` };
  });
}
