// The marks that a person gives, and how they add up. The command and the report's page share this.
import type { Student } from "./Student";

/** One line of the rubric for readability. */
export interface Criterion {
  readonly title: string;
  readonly points: number;
  readonly asks: string;
}

export interface Marks {
  /** Null until a person has given it. */
  readonly readability: number | null;
  /** What it is made of, by the criterion's title. Empty if only the sum was entered. */
  readonly criteria: Readonly<Record<string, number>>;
  /** Points added or taken last of all. */
  readonly adjustment: number | null;
  /** For the student to read. */
  readonly comment: string;
  /** The cells of columns that the instructor has added, by heading. */
  readonly extra: Readonly<Record<string, string>>;
}

export const NO_MARKS: Marks = {
  readability: null,
  criteria: {},
  adjustment: null,
  comment: "",
  extra: {},
};

export interface Score {
  readonly online: number | null;
  readonly offline: number | null;
  readonly total: number;
  readonly outOf: number;
  /** By the name of a class, or "Game". */
  readonly parts: Readonly<Record<string, number>>;
}

export interface Lateness {
  /** Days begun since the deadline. Null if the download says only that it was late. */
  readonly days: number | null;
  readonly percentOff: number;
}

/** A student's line in the gradebook. The members of a group have one each. */
export interface Row {
  /** "" for a student who sent nothing. */
  readonly submission: string;
  readonly student: Student;
  /** Null if there was nothing to grade, or the grader could not. */
  readonly score: Score | null;
  readonly late: Lateness | null;
  readonly notes: string;
  readonly marks: Marks;
}

export function toHundredths(points: number): number {
  return Math.round(points * 100) / 100;
}

export function sumOf(points: readonly number[]): number {
  return toHundredths(points.reduce((sum, one) => sum + one, 0));
}

export function afterPenalty(points: number, late: Lateness | null): number {
  return toHundredths(points * (1 - (late?.percentOff ?? 0) / 100));
}

/** Readability counts as 0 until it is given. Without a score, only an adjustment makes a mark. */
export function finalMark({ score, late, marks }: Row): number | null {
  if (score === null && marks.adjustment === null) return null;
  return markOf((score?.total ?? 0) + (marks.readability ?? 0), late, marks.adjustment ?? 0);
}

export function markOf(earned: number, late: Lateness | null, adjustment: number): number {
  return Math.max(0, sumOf([afterPenalty(earned, late), adjustment]));
}
