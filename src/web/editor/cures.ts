// The reader's advice is about files and folders. Here a button does the work instead.
import { usableName } from "../../project/rewrite";
import { keyOf } from "../../room/names";
import type { Problem } from "../../room/problems/problem";
import { chooseFiles } from "../files";
import { addFileAs } from "./addFiles";
import { addRoom } from "./addToRoom";
import { borrow, STOCK } from "./library";
import type { MarkedProblem } from "./TextPane";
import type { Workbench } from "./Workbench";

const MISSING = /^There is no (picture|sound|room) "([^"]*)"/;
const FILE_ADVICE = / \(\.[a-z0-9, .]+\)| Put it in .*| Its file must be .*/g;

export function withCure(bench: Workbench, problem: Problem): MarkedProblem {
  const [, sort, name = ""] = MISSING.exec(problem.message) ?? [];
  if (sort === undefined || problem.severity !== "error" || usableName(name) !== name)
    return problem;
  const cured = (label: string, apply: () => void): MarkedProblem => ({
    ...problem,
    message: problem.message.replace(FILE_ADVICE, ""),
    cure: { name: label, apply },
  });
  if (sort !== "picture" && sort !== "sound")
    return cured("Add this room", () => addRoom(bench, name));
  if (STOCK[sort].has(keyOf(name)))
    return cured(`Use the built-in ${sort}`, () => borrow(bench.project, sort, name));
  return cured("Choose a file…", () =>
    chooseFiles({ accept: sort === "picture" ? "image/*" : "audio/*" }, ([file]) => {
      if (file !== undefined) void addFileAs(bench, file, name).then(bench.notify);
    }),
  );
}
