import { moveThing } from "../../project/naming";
import type { Project } from "../../project/Project";
import { at, type Written } from "../../room/game/game";
import type { Point } from "../../room/game/geometry";
import type { Place, Problem } from "../../room/problems/problem";
import type { Reading } from "../../room/readGame";
import { NO_NAMES } from "../../room/text/response";
import { describeLoss } from "../../solver/describe";
import { element } from "../dom";
import { ArrangePane } from "./board/Board";
import { ChartPane } from "./proof/ChartPane";
import { completeNames } from "./text/completion";
import { PlayPane } from "./play/PlayPane";
import { ProofPanel } from "./proof/ProofPanel";
import { type Proof, Prover } from "./proof/Prover";
import { Snapshot } from "./Snapshot";
import { Tabs } from "./Tabs";
import { type MarkedProblem, TextPane } from "./text/TextPane";
import { vocabularyOf } from "./text/vocabulary";

/** Keeps the text, the views of the room and the proof in step. The text is the only source of truth. */
export class Workbench {
  project!: Project;
  /** Is called when the project, or the room on show, has changed and been read again. */
  onRead: () => void = () => {};
  /** Is told the paths of the files that have changed. */
  onEdit: (paths: readonly string[]) => void = () => {};

  readonly text: TextPane = new TextPane({
    onText: (room, text) => this.project.setText(room, text),
    onLine: (line) => this.arrange.select(line),
    names: () => this.latest?.names ?? NO_NAMES,
    complete: completeNames(() => vocabularyOf(this.project, this.snapshot)),
  });
  readonly arrange: ArrangePane = new ArrangePane({
    onSelect: (line) => this.text.selectLine(line),
    onMove: (line, place) => this.move(line, place),
    onEdit: () => this.text.focus(),
    onDelete: (line) => {
      const { from, to } = this.text.line(line);
      this.text.change([{ from: Math.max(from - 1, 0), to, insert: "" }]);
    },
  });
  readonly proofPanel: ProofPanel = new ProofPanel({
    goTo: (place) => this.goTo(place),
    playWalkthrough: () => this.playWalkthrough(),
    playDeadEnd: (index) => this.playDeadEnd(index),
  });
  readonly arrangePanel: HTMLElement = element(
    "div",
    { class: "arrange-pane" },
    element("div", { class: "easel" }, this.arrange.board),
    this.arrange.caption,
  );
  private readonly play: PlayPane = new PlayPane();
  private readonly chart: ChartPane = new ChartPane((written, deadEnd) =>
    this.pickInChart(written, deadEnd),
  );
  readonly tabs: Tabs<"Arrange" | "Play" | "Chart"> = new Tabs(
    "Arrange",
    { Arrange: this.arrangePanel, Play: this.play.root, Chart: this.chart.root },
    () => this.showTab(),
  );

  private readonly prover: Prover = new Prover();
  private latest: Snapshot | null = null;
  private isStale: boolean = false;
  /** Null while the latest text is still being proved. */
  private proof: Proof | null = null;
  /** The solver's latest findings. They stay on show while a line is typed in, so as not to flicker. */
  private findings: readonly Problem[] = [];

  constructor(
    readonly notify: (message: string) => void,
    private readonly withCure: (bench: Workbench, problem: Problem) => MarkedProblem,
  ) {}

  get snapshot(): Snapshot {
    return this.isStale || this.latest === null ? this.refresh() : this.latest;
  }

  open(project: Project): void {
    this.project = project;
    project.onChange = (paths) => {
      this.refreshSoon();
      this.onEdit(paths);
    };
    this.findings = [];
    this.proof = null;
    this.isStale = true;
    this.text.forget();
    this.play.forgetMoves();
    this.showRoom(project.start);
  }

  showRoom(room: string): void {
    if (room === this.text.room) return;
    this.text.show(room, this.project.textOf(room));
    this.refresh();
  }

  /** Once for all the changes of one action, and before any other input can meet a stale view. */
  private refreshSoon(): void {
    this.proof = null;
    if (!this.isStale) queueMicrotask(() => this.isStale && this.refresh());
    this.isStale = true;
  }

  private refresh(): Snapshot {
    const before = this.latest?.reading;
    const reading = this.isStale || before === undefined ? this.project.read() : before;
    const snapshot = (this.latest = new Snapshot(this.project, reading, this.text.room));
    const linesOf = (read: Reading | undefined): string =>
      `${[...(read?.game.things ?? []), ...(read?.game.rules ?? [])].map(({ line }) => line)}`;
    this.isStale = false;
    if (linesOf(reading) !== linesOf(before)) this.findings = [];
    this.showProblems();
    this.showTab();
    this.onRead();
    return snapshot;
  }

  private showTab(): void {
    const { reading, withRoom, roomIndex } = this.snapshot;
    const { current } = this.tabs;
    if (current === "Arrange") {
      this.arrange.select(this.text.cursorLine);
      this.arrange.show(withRoom, roomIndex);
    }
    if (current === "Play") void this.play.show(reading);
    if (this.proof !== null && (current !== "Chart" || this.proof.chart !== null)) return;
    this.proofPanel.showWaiting();
    this.prover.prove(reading, current === "Chart", (proof) => {
      const read = new Set(reading.problems.map((problem) => JSON.stringify(problem)));
      this.proof = proof;
      this.findings = proof.problems.filter((problem) => !read.has(JSON.stringify(problem)));
      this.proofPanel.showProof(proof);
      if (current === "Chart") this.chart.show(proof.chart);
      this.showProblems();
    });
  }

  private showProblems(): void {
    const { snapshot } = this;
    const problems = snapshot
      .withStrayRooms([...snapshot.reading.problems, ...this.findings])
      .map((problem) => this.withCure(this, problem));
    this.text.mark(problems.filter(({ file }) => file === this.text.room));
    this.proofPanel.showProblems(problems, ({ code, args }) =>
      code === "deadEnd" && this.proof !== null ? Number(args?.index) : -1,
    );
  }

  private goTo({ file, line }: Place): void {
    if (this.project.files.has(file)) this.showRoom(file);
    this.text.selectLine(line);
    this.text.focus();
  }

  private move(number: number, place: Point): void {
    const line = this.text.line(number);
    const changes = moveThing(this.text.syntax.lines.get(number), place);
    if (changes === null) return this.notify(`Mend the numbers on line ${number} first.`);
    this.text.change(
      changes.map(({ from, to, insert }) => ({
        from: line.from + from,
        to: line.from + to,
        insert,
      })),
    );
  }

  private pickInChart({ room, line }: Written, deadEnd: number): void {
    if (this.proof === null) return;
    this.goTo({ file: at(this.snapshot.reading.roomPaths, room), line });
    if (deadEnd >= 0) this.playDeadEnd(deadEnd);
  }

  private playWalkthrough(): void {
    const steps = this.proof?.walkthrough;
    if (!steps) return;
    this.tabs.select("Play");
    void this.play.demonstrate(this.snapshot.reading, steps, "That is the walkthrough.");
  }

  private playDeadEnd(index: number): void {
    const steps = this.proof?.deadEnds[index];
    if (steps === undefined) return;
    const { reading } = this.snapshot;
    this.tabs.select("Play");
    void this.play.demonstrate(
      reading,
      steps,
      `This is the dead end. ${describeLoss(reading.game, steps)}`,
    );
  }
}
