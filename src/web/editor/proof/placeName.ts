import { scopeOf } from "../../../project/edits/lines";
import { fileOf } from "../../../project/layout";
import type { Problem } from "../../../room/problems/problem";
import type { Snapshot } from "../Snapshot";

/** The solver puts these on the first line, for want of a better. */
const OF_THE_GAME = ["noEnding", "outOfBudget"];

/** Where a problem is, for an author who sees no lines: "cellar › fuse". */
export function placeName(snapshot: Snapshot, problem: Problem): string {
  const source = snapshot.all.sources.find(({ path }) => path === problem.file);
  if (source === undefined) return fileOf(problem.file);
  const word = source.lines.get(problem.line)?.word;
  if (OF_THE_GAME.includes(problem.code) || (word && scopeOf(word) === "game")) return "Game";
  const thing = snapshot.thingAt(problem);
  return thing ? `${source.name} › ${thing.name}` : source.name;
}
