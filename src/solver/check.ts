import { at, type Game } from "../room/game/game";
import { isError, type Problem } from "../room/problems/problem";
import type { Reading } from "../room/readGame";
import { wins } from "../rules/Rule";
import { Rulebook } from "../rules/Rulebook";
import { DEFAULT_BUDGET } from "./Budget";
import { countMoves, describeLoss, instruct } from "./describe";
import { type Finding, finding } from "./findings";
import { lint } from "./lint/lint";
import { type Solution, solve, UNDECIDED } from "./solve";

export interface Check extends Solution {
  /** The reader's and the solver's, in order of file and line. */
  readonly problems: readonly Problem[];
  /** The game has a time: line. */
  readonly ignoresTime?: true;
}

type Read = Pick<Reading, "game" | "roomPaths" | "problems" | "isPlayable">;

const FIRST_LINE = { room: 0, line: 1 };

export function check(
  { game, roomPaths, problems, isPlayable }: Read,
  budget: number = DEFAULT_BUDGET,
): Check {
  // A verdict on a game that was only partly understood would be a guess.
  if (!isPlayable) return { ...UNDECIDED, problems };
  const solution = solve(game, budget);
  const placed =
    (severity: Problem["severity"]) =>
    ({ room, line, ...said }: Finding): Problem => ({
      file: at(roomPaths, room),
      line,
      severity,
      ...said,
    });
  const isOutOfBudget = !solution.decided && solution.doubts.length === 0;
  const warnings = [
    ...solution.doubts,
    ...lint(game, solution),
    ...(isOutOfBudget ? [finding(FIRST_LINE, "outOfBudget", { budget })] : []),
  ];
  const all = [
    ...problems,
    ...verdictErrors(game, solution).map(placed("error")),
    ...warnings.map(placed("warning")),
  ];
  const order = (problem: Problem): number => roomPaths.indexOf(problem.file);
  all.sort((a, b) => order(a) - order(b) || a.line - b.line);
  return { ...solution, problems: all, ...(game.time ? { ignoresTime: true } : {}) };
}

function verdictErrors(game: Game, { winnable, deadEnds, model }: Solution): Finding[] {
  if (winnable !== true) {
    const { rules } = model?.book ?? new Rulebook(game);
    const [ending] = [
      ...game.things.filter(({ isWinner }) => isWinner),
      ...rules.filter(wins),
    ].sort((a, b) => a.room - b.room || a.line - b.line);
    if (ending === undefined) return [finding(FIRST_LINE, "noEnding", {})];
    return winnable === false ? [finding(ending, "cannotBeWon", {})] : [];
  }
  return deadEnds.map((steps, index) => {
    const last = at(steps, steps.length - 1);
    return finding(last.source, "deadEnd", {
      index,
      when: steps.length === 1 ? "at the start" : `after ${countMoves(steps.slice(1))}`,
      move: instruct(game, last, ({ name }) => name),
      loss: describeLoss(game, steps),
    });
  });
}

export function hasFaults({ problems, decided }: Check): boolean {
  return !decided || problems.some(isError);
}

/** The verdict in a line. */
export function summarise({
  winnable,
  decided,
  walkthrough,
  deadEnds,
  problems,
  ignoresTime,
}: Omit<Check, "doubts" | "model" | "reach">): string {
  if (winnable === null)
    return problems.some(isError) ? "No verdict until the errors are mended." : "Not decided.";
  if (walkthrough === null) return "Cannot be won.";
  const ends =
    deadEnds.length > 0
      ? "but a player can reach a dead end"
      : decided
        ? "no dead ends"
        : "dead ends not decided";
  return `Can be won in ${countMoves(walkthrough)}, ${ends}.${ignoresTime ? " The proof ignores the time limit." : ""}`;
}
