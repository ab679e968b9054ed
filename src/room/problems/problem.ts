import { quoted } from "./quoted";
import { ERRORS, GAPS, PARTS, WARNINGS } from "./wording";

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** Something wrong with a game's files. An error keeps the game from being exported. */
export interface Problem extends Place {
  readonly severity: "error" | "warning";
  readonly message: string;
  /** What sort of problem it is, for programs: nothing matches on the message. */
  readonly code: string;
  readonly args?: Readonly<Record<string, unknown>>;
}

const WORDING = { ...ERRORS, ...GAPS, ...WARNINGS, ...PARTS };
export type Code = keyof typeof WORDING;
/** Null leaves its place in the wording empty. */
type Argument = string | number | Saying | null;
type Holes<Text> = Text extends `${string}{${infer Hole}}${infer Rest}`
  ? Hole | Holes<Rest>
  : never;
type Arguments<Text> = [Holes<Text>] extends [never] ? [] : [Record<Holes<Text>, Argument>];

/** What there is to say, not yet in words. */
export interface Saying {
  readonly code: Code;
  readonly args: Readonly<Record<string, Argument>>;
}

export type Report = (saying: Saying) => void;

export function say<C extends Code>(code: C, ...[args]: Arguments<(typeof WORDING)[C]>): Saying {
  return { code, args: args ?? {} };
}

export function isSaying(value: unknown): value is Saying {
  return typeof value === "object" && value !== null && "code" in value;
}

/** `instead` has other words for some of the codes. */
export function wordingOf(
  { code, args }: Saying,
  instead: Readonly<Partial<Record<string, string>>> = {},
): string {
  return (instead[code] ?? WORDING[code]).replace(
    /( ?)("?)\{(\w+)\}\2/g,
    (_, space: string, mark: string, hole: string) => {
      const value = args[hole] ?? null;
      if (value === null) return "";
      const text = isSaying(value) ? wordingOf(value, instead) : String(value);
      return space + (mark === "" ? text : quoted(text));
    },
  );
}

export function problemAt({ file, line }: Place, saying: Saying): Problem {
  const severity = saying.code in WARNINGS ? "warning" : "error";
  return { file, line, severity, message: wordingOf(saying), ...saying };
}

export function formatProblem({ file, line, severity, message }: Problem): string {
  return `${file}:${line}: ${severity === "warning" ? "warning: " : ""}${message}`;
}

export function isError(problem: Problem): boolean {
  return problem.severity === "error";
}

const MOST_PROBLEMS = 200;

export class Problems {
  isPlayable: boolean = true;
  private readonly kept: Problem[] = [];
  private firstDropped: Problem | null = null;
  private dropped: number = 0;

  /** Whether more errors will only be counted, so that working out advice for them is wasted. */
  get isFull(): boolean {
    return this.kept.length >= MOST_PROBLEMS;
  }

  add(place: Place, saying: Saying): void {
    if (saying.code in ERRORS) this.isPlayable = false;
    // Errors get room of their own, so that a flood of warnings cannot hide them.
    if (this.kept.length < MOST_PROBLEMS * (saying.code in WARNINGS ? 0.5 : 1)) {
      this.kept.push(problemAt(place, saying));
      return;
    }
    this.dropped++;
    if (this.firstDropped?.severity !== "error") this.firstDropped = problemAt(place, saying);
  }

  /** In order of file and line, with a last one that counts any that there was no room for. */
  list(): Problem[] {
    const files = [...new Set(this.kept.map(({ file }) => file))];
    const sorted = this.kept.toSorted(
      (a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line,
    );
    if (this.firstDropped === null) return sorted;
    const more = say("more", { count: this.dropped });
    return [...sorted, { ...this.firstDropped, ...more, message: wordingOf(more) }];
  }
}
