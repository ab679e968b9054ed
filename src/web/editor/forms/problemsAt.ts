import { h, type JSX } from "preact";
import type { Place } from "../../../room/problems/problem";
import { withCure } from "../proof/cures";
import type { Workbench } from "../Workbench";
import { action } from "./controls";

export function problemsAt(bench: Workbench, { file, line }: Place): JSX.Element[] {
  return bench.problems
    .filter((problem) => problem.file === file && problem.line === line)
    .map((problem) => withCure(bench, problem))
    .map(({ severity, message, cures }) =>
      h(
        "p",
        { class: `trouble ${severity}` },
        message,
        " ",
        cures.map(({ name, apply }) => action(name, apply, "offer")),
      ),
    );
}
