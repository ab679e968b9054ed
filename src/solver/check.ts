import { at, type Game } from "../room/game/game";
import { isError, type Problem } from "../room/problems/problem";
import type { Reading } from "../room/readGame";
import { DEFAULT_BUDGET } from "./Budget";
import { countMoves, describeLoss, instruct, subjectOf } from "./describe";
import type { Finding } from "./doubts";
import { lint } from "./lint";
import { isWinning } from "./Model";
import { type Solution, solve, UNDECIDED } from "./solve";

export interface Check extends Solution {
  /** The reader's and the solver's, in order of file and line. */
  readonly problems: readonly Problem[];
}

type Read = Pick<Reading, "game" | "roomPaths" | "problems" | "isPlayable">;

export function check(
  { game, roomPaths, problems, isPlayable }: Read,
  budget: number = DEFAULT_BUDGET,
): Check {
  // A verdict on a game that was only partly understood would be a guess.
  if (!isPlayable) return { ...UNDECIDED, problems };
  const solution = solve(game, budget);
  const placed =
    (severity: Problem["severity"]) =>
    ({ thing, message }: Finding): Problem => ({
      file: at(roomPaths, thing.room),
      line: thing.line,
      severity,
      message,
    });
  const whole = (severity: Problem["severity"], message: string): Problem => ({
    file: at(roomPaths, 0),
    line: 1,
    severity,
    message,
  });

  const all = [
    ...problems,
    ...verdictErrors(game, solution).map(placed("error")),
    ...[...solution.doubts, ...lint(game, solution)].map(placed("warning")),
  ];
  if (endingsOf(game).length === 0) {
    all.push(
      whole(
        "error",
        'The game has no ending. Show a thing named "winner", or add the effect "!win".',
      ),
    );
  }
  if (!solution.decided && solution.doubts.length === 0) {
    all.push(
      whole(
        "warning",
        `The solver used up its budget of ${budget / 1e6} million steps, so there may be a dead end.`,
      ),
    );
  }
  const order = (problem: Problem): number => roomPaths.indexOf(problem.file);
  return { ...solution, problems: all.sort((a, b) => order(a) - order(b) || a.line - b.line) };
}

function endingsOf(game: Game): Game["things"] {
  return game.things.filter((thing) => thing.isWinner || isWinning(game, thing));
}

function verdictErrors(game: Game, { winnable, deadEnds }: Solution): Finding[] {
  const [ending] = endingsOf(game);
  if (winnable === false && ending !== undefined) {
    return [
      { thing: ending, message: "The game cannot be won: no order of moves reaches this ending." },
    ];
  }
  return deadEnds.map((steps) => {
    const last = at(steps, steps.length - 1);
    const when = steps.length === 1 ? "at the start" : `after ${countMoves(steps.slice(1))}`;
    const message = `Dead end, ${when}: ${instruct(game, last, ({ name }) => name)} ${describeLoss(game, steps)}`;
    return { thing: subjectOf(game, last), message };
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
}: Pick<Check, "winnable" | "decided" | "walkthrough" | "deadEnds" | "problems">): string {
  if (winnable === null)
    return problems.some(isError) ? "No verdict until the errors are mended." : "Not decided.";
  if (walkthrough === null) return "Cannot be won.";
  const ends =
    deadEnds.length > 0
      ? "but a player can reach a dead end"
      : decided
        ? "no dead ends"
        : "dead ends not decided";
  return `Can be won in ${countMoves(walkthrough)}, ${ends}.`;
}
