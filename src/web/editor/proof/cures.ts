// The reader's advice is about files and folders. Here a button does the work instead.
import { usableName } from "../../../project/naming";
import { keyOf } from "../../../room/names";
import { isSaying, type Problem, wordingOf } from "../../../room/problems/problem";
import { chooseFiles } from "../../files";
import { addFileAs } from "../media/addFiles";
import { addLinkedRoom } from "../addToRoom";
import { borrow, STOCK } from "../media/library";
import type { Workbench } from "../Workbench";

export interface MarkedProblem extends Problem {
  readonly cure?: { readonly name: string; readonly apply: () => void } | undefined;
}

export function withCure(
  bench: Workbench,
  problem: Problem,
  _for: "form" | "text" = "form",
): MarkedProblem {
  const { code, args: { sort, name, guess } = {} } = problem;
  if (code !== "noFile" && code !== "noRoom") return problem;
  if (typeof name !== "string" || usableName(name) !== name) return problem;
  const cured = (label: string, apply: () => void): MarkedProblem => ({
    ...problem,
    message: wordingOf({
      code,
      args: { sort: String(sort), name, guess: isSaying(guess) ? guess : null },
    }),
    cure: { name: label, apply },
  });
  if (sort !== "picture" && sort !== "sound")
    return cured("Add this room", () => addLinkedRoom(bench, name));
  if (STOCK[sort].has(keyOf(name)))
    return cured(`Use the built-in ${sort}`, () => borrow(bench.project, sort, name));
  return cured("Choose a file…", () =>
    chooseFiles({ accept: sort === "picture" ? "image/*" : "audio/*" }, ([file]) => {
      if (file !== undefined) void addFileAs(bench, file, name).then(bench.notify);
    }),
  );
}
