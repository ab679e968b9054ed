/** Something wrong with a game's files. An error keeps the game from being exported. */
export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly severity: "error" | "warning";
  readonly message: string;
  /** What sort of problem it is, for programs: nothing matches on the message. */
  readonly code?: string;
  readonly args?: Readonly<Record<string, unknown>>;
}

export function formatProblem({ file, line, severity, message }: Problem): string {
  return `${file}:${line}: ${severity === "warning" ? "warning: " : ""}${message}`;
}

export function isError(problem: Problem): boolean {
  return problem.severity === "error";
}

/** An author's text inside a message: short, and with nothing that could steer a terminal. */
export function quoted(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 57)}...` : text;
  return `"${short.replace(/\p{Cc}/gu, " ")}"`;
}

export interface Place {
  readonly file: string;
  readonly line: number;
}

const MOST_PROBLEMS = 200;

export class Problems {
  /** False after any error but a missing picture or sound, which a page can stand in for. */
  isPlayable: boolean = true;
  private readonly kept: Problem[] = [];
  private firstDropped: Problem | null = null;
  private dropped: number = 0;

  /** Whether more errors will only be counted, so that working out advice for them is wasted. */
  get isFull(): boolean {
    return this.kept.length >= MOST_PROBLEMS;
  }

  error(place: Place, message: string): void {
    this.isPlayable = false;
    this.add(place, "error", message);
  }

  missing(place: Place, message: string): void {
    this.add(place, "error", message);
  }

  warn(place: Place, message: string): void {
    this.add(place, "warning", message);
  }

  /** In order of file and line, with a last one that counts any that there was no room for. */
  list(): Problem[] {
    const files = [...new Set(this.kept.map(({ file }) => file))];
    const sorted = this.kept.toSorted(
      (a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line,
    );
    if (this.firstDropped === null) return sorted;
    return [
      ...sorted,
      { ...this.firstDropped, message: `${this.dropped} more problems are not shown.` },
    ];
  }

  private add({ file, line }: Place, severity: Problem["severity"], message: string): void {
    const problem = { file, line, severity, message };
    // Errors get room of their own, so that a flood of warnings cannot hide them.
    if (this.kept.length < MOST_PROBLEMS * (severity === "error" ? 1 : 0.5)) {
      this.kept.push(problem);
      return;
    }
    this.dropped++;
    if (this.firstDropped?.severity !== "error") this.firstDropped = problem;
  }
}
