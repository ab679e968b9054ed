import type { Game } from "../room/game/game";
import { formatProblem, problemAt, say } from "../room/problems/problem";
import { type Check, check, hasFaults, summarise } from "../solver/check";
import { describeLoss, instruct, reportMove, runsOf } from "../solver/describe";
import type { Step } from "../solver/Step";
import { UNDECIDED } from "../solver/solve";
import { deferOptimising } from "./deferOptimising";
import { InputError } from "./InputError";
import { openGame } from "./openGame";
import { refuseOwnFile, writeOutput } from "./writeOutput";

export interface CheckOptions {
  readonly json?: boolean;
  readonly graph?: string;
  /** In millions of steps. */
  readonly budget: number;
  readonly force?: boolean;
}

export async function checkCommand(
  room: string,
  { json, graph, budget, force = false }: CheckOptions,
): Promise<void> {
  deferOptimising();
  let reading;
  try {
    reading = await openGame(room);
  } catch (error) {
    if (!json || !(error instanceof InputError)) throw error;
    const problem = problemAt(
      { file: room, line: 1 },
      say("unopenedGame", { reason: error.message }),
    );
    console.log(asJson(null, { ...UNDECIDED, problems: [problem] }));
    throw error;
  }

  const { game } = reading;
  const result = check(reading, budget * 1e6);
  if (!json && result.problems.length > 0)
    console.error(result.problems.map(formatProblem).join("\n"));
  console.log(json ? asJson(game, result) : asText(game, result));
  if (hasFaults(result)) process.exitCode = 1;

  if (graph === undefined) return;
  refuseOwnFile(graph, room, reading);
  // The layout library is loaded only when it is needed, to keep a plain check quick.
  const { drawChart } = await import("../solver/chart.js");
  writeOutput(graph, drawChart(game, result), force);
  if (!json) console.log(`Wrote ${graph}`);
}

function asJson(game: Game | null, result: Check): string {
  const { winnable, decided, walkthrough, deadEnds, problems, ignoresTime } = result;
  const moves = (steps: readonly Step[] | null | undefined): unknown =>
    (game && steps?.map((step) => reportMove(game, step))) ?? null;
  return JSON.stringify(
    {
      winnable,
      decided,
      ignoresTime,
      walkthrough: moves(walkthrough),
      deadEnd: moves(deadEnds[0]),
      problems: problems.map(({ file, line, severity, message }) => ({
        file,
        line,
        severity,
        message,
      })),
    },
    null,
    2,
  );
}

function asText(game: Game, result: Check): string {
  const numbered = (steps: readonly Step[]): string[] =>
    runsOf(steps).map(
      ({ step, first, times }) =>
        `${String(first + 1).padStart(4)}. ${instruct(game, step, ({ name }) => name, times)}`,
    );
  const [deadEnd] = result.deadEnds;
  return [
    ...(result.walkthrough?.length ? ["Walkthrough:", ...numbered(result.walkthrough)] : []),
    ...(deadEnd === undefined
      ? []
      : ["Dead end:", ...numbered(deadEnd), `      ${describeLoss(game, deadEnd)}`]),
    summarise(result),
  ].join("\n");
}
