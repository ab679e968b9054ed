import { fileOf } from "../../../project/layout";
import type { Project } from "../../../project/Project";
import { isError, type Problem } from "../../../room/problems/problem";
import { button, element } from "../../dom";
import type { Workbench } from "../Workbench";
import { isNextStep } from "./advice";
import { type MarkedProblem, withCure } from "./cures";
import { placeName } from "./placeName";

export interface Demonstrator {
  showWalkthrough(): void;
  showDeadEnd(index: number): void;
}

interface Entry {
  readonly problem: MarkedProblem;
  readonly place: string;
  readonly tone: string;
  readonly deadEnd: number;
}

const MOST_LISTED = 50;
const CHECKING = "Checking…";
const TONES = ["error", "step", "warning"];

const toneOf = (problem: Problem): string => (isNextStep(problem) ? "step" : problem.severity);

/** The verdict, which is always in view, and the problems under it. Only its author changes its height. */
export class ProofPanel {
  private readonly verdict: HTMLElement = element("p", { class: "verdict-line", role: "status" });
  private readonly watch: HTMLButtonElement = button("Watch it won", "", () =>
    this.player.showWalkthrough(),
  );
  private readonly all: HTMLButtonElement = button("", "", () => {
    this.all.ariaPressed = String(this.root.classList.toggle("tall"));
  });
  private readonly list: HTMLElement = element("ul");
  readonly root: HTMLElement = element(
    "section",
    { class: "proof", "aria-label": "Proof", tabindex: "-1" },
    element("div", { class: "bar" }, this.verdict, this.watch, this.all),
    this.list,
  );
  private project: Project | null = null;
  private listed: string = "";

  constructor(
    private readonly bench: Workbench,
    private readonly player: Demonstrator,
  ) {
    this.all.ariaPressed = "false";
  }

  show(): void {
    const { proof, project, snapshot } = this.bench;
    // In its form, this reminder would move the other fields just as the name is left.
    const problems = [...this.bench.problems, ...snapshot.unnamedAreas];
    if (this.project !== (this.project = project)) {
      this.root.dataset.verdict = "none";
      this.verdict.textContent = CHECKING;
      this.watch.hidden = true;
    }
    this.root.ariaBusy = this.watch.ariaDisabled = String(proof === null);
    if (proof !== null) {
      const errors = problems.filter(isError);
      const isUnfinished = errors.length > 0 && errors.every(isNextStep);
      this.root.dataset.sound = String(proof.isSound);
      this.root.dataset.verdict = proof.isSound ? "sound" : isUnfinished ? "unfinished" : "faulty";
      if (this.verdict.textContent !== proof.verdict) this.verdict.textContent = proof.verdict;
      this.watch.hidden = !proof.walkthrough?.length;
    }
    this.all.hidden = problems.length < 2 && this.all.ariaPressed === "false";
    this.showProblems(problems);
  }

  private showProblems(problems: readonly Problem[]): void {
    const entries = problems
      .toSorted((a, b) => TONES.indexOf(toneOf(a)) - TONES.indexOf(toneOf(b)))
      .slice(0, MOST_LISTED)
      .map((problem) => this.entryFor(problem));
    if (this.listed === (this.listed = JSON.stringify([problems.length, entries]))) return;
    const rest = problems.length - entries.length;
    const hadFocus = this.list.contains(document.activeElement);
    this.all.textContent = `Show all ${problems.length}`;
    this.list.replaceChildren(
      ...entries.map((entry) => this.itemFor(entry)),
      ...(rest > 0 ? [element("li", { class: "rest" }, `And ${rest} more.`)] : []),
    );
    if (hadFocus) (this.list.querySelector("button") ?? this.root).focus({ preventScroll: true });
  }

  private entryFor(problem: Problem): Entry {
    const { bench } = this;
    const { file, line, code, args } = problem;
    const isText = bench.isTextInView();
    return {
      problem: withCure(bench, problem, isText ? "text" : "form"),
      place: isText ? `${fileOf(file)}:${line}` : placeName(bench.snapshot, problem),
      tone: toneOf(problem),
      deadEnd: code === "deadEnd" && bench.proof !== null ? Number(args?.index) : -1,
    };
  }

  private itemFor({ problem, place, tone, deadEnd }: Entry): HTMLElement {
    const entry = button("", `problem ${problem.severity}`, () => {
      this.bench.goTo(problem);
      if (deadEnd >= 0) this.player.showDeadEnd(deadEnd);
    });
    if (tone === "step") entry.append(element("em", {}, "Next"), " ");
    entry.append(element("b", {}, `${place}:`), " ", problem.message);
    if (deadEnd >= 0) entry.append(" ", element("u", {}, "Play these moves"));
    const cures = problem.cures.map(({ name, apply }) => button(name, "cure", apply));
    return element("li", { "data-tone": tone }, entry, ...cures);
  }
}
