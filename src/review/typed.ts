// Marks as a person types them, which may be unfinished or wrong.
import { numberIn } from "./csv";
import { criteriaText } from "./gradebook";
import { type Criterion, type Marks, NO_MARKS, sumOf, toHundredths } from "./marks";

export const FIELDS = ["readability", "adjustment", "comment"] as const;
export type Field = (typeof FIELDS)[number];

export interface Typed {
  readonly text: string;
  /** Readability's points, by the criterion's title. */
  readonly parts: Readonly<Record<string, string>>;
}

export interface Limits {
  readonly criteria: readonly Criterion[];
  readonly outOf: number;
}

export function readabilityOutOf(criteria: readonly Criterion[]): number {
  return sumOf(criteria.map(({ points }) => points));
}

export function rangeOf(
  field: Exclude<Field, "comment">,
  { criteria, outOf }: Limits,
): [least: number, most: number] {
  return field === "adjustment" ? [-outOf, outOf] : [0, readabilityOutOf(criteria)];
}

export function typedFrom(field: Field, marks: Marks): Typed {
  const parts = field === "readability" ? Object.entries(marks.criteria) : [];
  return {
    text: String(marks[field] ?? ""),
    parts: Object.fromEntries(parts.map(([title, points]) => [title, String(points)])),
  };
}

export function partOf({ parts }: Typed, title: string): string {
  return Object.hasOwn(parts, title) ? (parts[title] ?? "") : "";
}

/** There is no sum until every criterion has its points, so that nobody gets half a mark. */
export function typedInParts(parts: Typed["parts"], criteria: readonly Criterion[]): Typed {
  const typed = { text: "", parts };
  const given = criteria.flatMap(({ title, points }) => {
    const text = partOf(typed, title);
    return isWithin(text, 0, points) ? (pointsIn(text) ?? []) : [];
  });
  return given.length === criteria.length ? { text: String(sumOf(given)), parts } : typed;
}

export function withTyped(marks: Marks, field: Field, { text, parts }: Typed): Marks {
  if (field === "comment") return { ...marks, comment: text.trim() };
  if (field === "adjustment") return { ...marks, adjustment: pointsIn(text) };
  const criteria = Object.entries(parts).flatMap(([title, part]) => {
    const points = pointsIn(part);
    return points === null ? [] : [[title, points] as const];
  });
  return { ...marks, readability: pointsIn(text), criteria: Object.fromEntries(criteria) };
}

/** What it means, in words. Two that mean the same have the same words. */
export function wordsOf(field: Field, typed: Typed): string {
  const marks = withTyped(NO_MARKS, field, typed);
  const parts = criteriaText(marks);
  return `${marks[field] ?? ""} ${parts && `(${parts})`}`.replace(/\r\n?/g, "\n").trim();
}

/** `part` is a criterion's title, or null for the field's own text. */
export interface Problem {
  readonly part: string | null;
  readonly text: string;
}

export function problemsOf(field: Field, typed: Typed, limits: Limits): Problem[] {
  const check = (name: string, part: string | null, least: number, most: number): Problem[] =>
    isWithin(part === null ? typed.text : partOf(typed, part), least, most)
      ? []
      : [{ part, text: `${name} must be a number from ${least} to ${most}.` }];
  if (field === "comment") return [];
  if (field === "adjustment") return check("The adjustment", null, ...rangeOf(field, limits));
  return [
    ...limits.criteria.flatMap(({ title, points }) => check(title, title, 0, points)),
    ...check("Readability", null, ...rangeOf(field, limits)),
  ];
}

function pointsIn(text: string): number | null {
  const points = numberIn(text);
  return points === null ? null : toHundredths(points);
}

function isWithin(text: string, least: number, most: number): boolean {
  const points = pointsIn(text);
  return points === null ? text.trim() === "" : points >= least && points <= most;
}
