import { fileOf } from "../../../project/layout";
import type { Place } from "../../../room/problems/problem";
import { button, element } from "../../dom";
import type { Proof } from "./Prover";
import type { MarkedProblem } from "../text/TextPane";

export interface ProofActions {
  goTo(place: Place): void;
  playWalkthrough(): void;
  playDeadEnd(index: number): void;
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
    this.actions.playWalkthrough(),
  );
  private readonly list: HTMLElement = element("ul");
  readonly root: HTMLElement = element(
    "section",
    { class: "proof", "aria-label": "Proof" },
    element("div", { class: "bar" }, this.verdict, this.watch),
    this.list,
  );
  private listed: string = "";

  constructor(private readonly actions: ProofActions) {
    this.watch.hidden = true;
  }

  /** The old verdict stays, dimmed, until the new one comes. */
  showWaiting(): void {
    this.root.ariaBusy = "true";
  }

  showProof({ verdict, isSound, walkthrough }: Proof): void {
    this.root.ariaBusy = "false";
    this.root.dataset.sound = String(isSound);
    if (this.verdict.textContent !== verdict) this.verdict.textContent = verdict;
    this.watch.hidden = !walkthrough?.length;
  }

  /** `deadEndOf` gives the index of the dead end that a problem tells of, or -1. */
  showProblems(
    problems: readonly MarkedProblem[],
    deadEndOf: (problem: MarkedProblem) => number,
  ): void {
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
        this.actions.goTo(problem);
        if (deadEnd >= 0) this.actions.playDeadEnd(deadEnd);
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
