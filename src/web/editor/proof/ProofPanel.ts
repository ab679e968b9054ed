import { fileOf } from "../../../project/layout";
import { button, element } from "../../dom";
import type { Workbench } from "../Workbench";
import { type MarkedProblem, withCure } from "./cures";

export interface Demonstrator {
  showWalkthrough(): void;
  showDeadEnd(index: number): void;
}

const MOST_LISTED = 50;

/** The verdict, which is always in view, and the problems under it. */
export class ProofPanel {
  private readonly verdict: HTMLElement = element(
    "p",
    { class: "verdict-line", role: "status" },
    "Checking…",
  );
  private readonly watch: HTMLButtonElement = button("Watch it won", "", () =>
    this.player.showWalkthrough(),
  );
  private readonly list: HTMLElement = element("ul");
  readonly root: HTMLElement = element(
    "section",
    { class: "proof", "aria-label": "Proof" },
    element("div", { class: "bar" }, this.verdict, this.watch),
    this.list,
  );
  private listed: string = "";

  constructor(
    private readonly bench: Workbench,
    private readonly player: Demonstrator,
  ) {
    this.watch.hidden = true;
  }

  show(): void {
    const { proof, problems } = this.bench;
    this.root.ariaBusy = String(proof === null);
    if (proof !== null) {
      this.root.dataset.sound = String(proof.isSound);
      if (this.verdict.textContent !== proof.verdict) this.verdict.textContent = proof.verdict;
      this.watch.hidden = !proof.walkthrough?.length;
    }
    this.showProblems(problems.map((problem) => withCure(this.bench, problem)));
  }

  private showProblems(problems: readonly MarkedProblem[]): void {
    const deadEndOf = ({ code, args }: MarkedProblem): number =>
      code === "deadEnd" && this.bench.proof !== null ? Number(args?.index) : -1;
    const shown = problems
      .toSorted((a, b) => a.severity.localeCompare(b.severity))
      .slice(0, MOST_LISTED);
    const listed = JSON.stringify([problems.length, shown, shown.map(deadEndOf)]);
    if (listed === this.listed) return;
    this.listed = listed;
    const items = shown.map((problem) => {
      const { file, line, severity, message, cure } = problem;
      const deadEnd = deadEndOf(problem);
      const entry = button(`${fileOf(file)}:${line}: ${message}`, `problem ${severity}`, () => {
        this.bench.goTo(problem);
        if (deadEnd >= 0) this.player.showDeadEnd(deadEnd);
      });
      if (deadEnd >= 0) entry.append(" ", element("u", {}, "Play these moves"));
      return element(
        "li",
        {},
        entry,
        ...(cure ? [button(cure.name, "cure", () => cure.apply())] : []),
      );
    });
    const rest = problems.length - shown.length;
    this.list.replaceChildren(
      ...items,
      ...(rest > 0 ? [element("li", {}, `And ${rest} more.`)] : []),
    );
  }
}
