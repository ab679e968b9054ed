import { ALL_CHECKS } from "../../grader/checks/all";
import type { Check } from "../../grader/checks/check";
import { type Terms, USUAL_TERMS } from "../../grader/report/terms";
import { type Criterion, sumOf } from "../../review/marks";

export interface Deadline {
  /** The last moment that is on time. */
  readonly at: Date;
  readonly words: string;
}

export interface LatePenalty {
  readonly percentPerDay: number;
  readonly atMost: number;
  readonly graceMinutes: number;
}

/** An instructor's rules. docs/rubric.md describes the file that they are written in. */
export interface Rubric {
  readonly checks: readonly Check[];
  readonly offlineShown: Terms["offlineShown"];
  readonly readability: readonly Criterion[];
  readonly timeZone: string | undefined;
  readonly deadline: Deadline | null;
  readonly latePenalty: LatePenalty;
}

export const RUBRIC_VERSION = 1;

export const USUAL_RUBRIC: Rubric = {
  checks: ALL_CHECKS,
  offlineShown: USUAL_TERMS.offlineShown,
  readability: [
    {
      title: "Comments",
      points: 3,
      asks: "Each class and method says what it is for, and the hard parts say why.",
    },
    { title: "Names", points: 2, asks: "Variables and helpers are named for what they mean." },
    {
      title: "Organisation",
      points: 3,
      asks: "Fields are private, nothing public is added, and no class repeats what it inherits.",
    },
    {
      title: "Layout",
      points: 2,
      asks: "Indentation and spacing are even, and no dead code is left.",
    },
  ],
  timeZone: undefined,
  deadline: null,
  latePenalty: { percentPerDay: 0, atMost: 100, graceMinutes: 0 },
};

export function pointsOf(parts: readonly { readonly points: number }[]): number {
  return sumOf(parts.map(({ points }) => points));
}

export function termsOf({ readability, offlineShown }: Rubric): Terms {
  return { readabilityPoints: pointsOf(readability), offlineShown };
}
