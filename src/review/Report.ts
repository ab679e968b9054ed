// What report.html holds. The command writes it, and the page reads it.
import type { Code } from "../code/Code";
import type { Match } from "../code/matches";
import type { Pair } from "../code/similarity";
import type { Gradebook } from "./gradebook";
import type { Criterion } from "./marks";
import type { Replay } from "./Replay";
import type { Upload } from "./upload";

/** All that the page reads as it opens. The rest is packed, and unpacked when it is looked at. */
export interface Report {
  readonly classId: string;
  readonly gradebook: Gradebook;
  readonly criteria: readonly Criterion[];
  readonly upload: Upload | null;
  readonly checks: readonly CheckSummary[];
  /** `failed` holds the numbers of checks. */
  readonly graded: readonly { readonly label: string; readonly failed: readonly string[] }[];
  readonly pairs: readonly Pair[];
  readonly reference: Readonly<Record<Code["language"], Code>>;
}

export interface CheckSummary {
  readonly number: string;
  readonly name: string;
  readonly sentence: string;
  readonly points: number;
  readonly half: string;
}

export interface Failure {
  readonly number: string;
  /** Said in place of `lines` and `replay`, if it only follows from another failure. */
  readonly because: string | null;
  readonly lines: readonly string[];
  readonly replay: Replay | null;
}

export interface Work {
  readonly code: Code;
  readonly failures: readonly Failure[];
  readonly notes: readonly string[];
}

/** The page has a `work` for each of `graded`, and `matches` for each of `pairs`. */
export interface Packed {
  readonly work: Work;
  readonly matches: readonly Match[];
}

export const REPORT_ID = "report";

export function packedId(kind: keyof Packed, index: number): string {
  return `${kind}-${index}`;
}

/** Solutions have much in common with the reference, so they deflate well against it. */
export function dictionaryOf({ reference }: Report): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(reference)).slice(-32_768);
}
