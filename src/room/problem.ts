/** Something wrong with a game's files. An error keeps the game from being exported. */
export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly severity: "error" | "warning";
  readonly message: string;
}

export function formatProblem({ file, line, severity, message }: Problem): string {
  return `${file}:${line}: ${severity === "warning" ? "warning: " : ""}${message}`;
}

export function isError(problem: Problem): boolean {
  return problem.severity === "error";
}
