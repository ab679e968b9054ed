import { scormObstacle } from "../../../export/scormPackage";
import { isError, type Problem } from "../../../room/problems/problem";
import { openDialog } from "../../dialog";
import { button, element } from "../../dom";
import { withCure } from "../proof/cures";
import { placeName } from "../proof/placeName";
import type { Workbench } from "../Workbench";
import { saveExport } from "./outgoing";

const MOST_REASONS = 8;

/** Refuses what `escape-room export` refuses, and warns first of what would spoil the game for a player. */
export class ExportDialog {
  private readonly status: HTMLElement = element("p", { role: "status" });
  private readonly body: HTMLElement = element("div");
  private dialog: HTMLDialogElement | null = null;
  private isWarned: boolean = false;
  /** The reading or the proof that is on show. */
  private shown: unknown = null;

  constructor(private readonly bench: Workbench) {
    bench.watch(() => this.show());
  }

  open(): void {
    [this.isWarned, this.shown] = [false, null];
    this.dialog = openDialog("Export game", "exporter", this.status, this.body);
    this.show();
  }

  private show(): void {
    if (!this.dialog?.open) return;
    const { proof, snapshot } = this.bench;
    const { reading } = snapshot;
    if (this.shown === (this.shown = proof ?? reading)) return;
    const errors = reading.problems.filter(isError);
    if (errors.length > 0) return this.say("Mend this to export:", this.listOf(errors));
    if (proof === null) return this.say("Checking that the game can be won…");

    const flaws = this.bench.problems.filter(
      (problem) =>
        problem.code === "strayRoom" ||
        (isError(problem) && reading.roomPaths.includes(problem.file)),
    );
    const flaw = !proof.isSound
      ? proof.verdict
      : flaws.length > 0
        ? "Rooms that nothing leads to are left out."
        : null;
    if (flaw === null || this.isWarned)
      return this.say(flaw ?? proof.verdict, ...this.formats(flaw), ...this.reminders());
    const anyway = button("Export anyway", "", () => {
      [this.isWarned, this.shown] = [true, null];
      this.show();
    });
    this.say(`The game may not be ready for players. ${flaw}`, this.listOf(flaws), anyway);
  }

  private reminders(): HTMLElement[] {
    const { unnamedAreas } = this.bench.snapshot;
    return unnamedAreas.length > 0 ? [this.listOf(unnamedAreas)] : [];
  }

  private say(status: string, ...body: Node[]): void {
    const hadFocus = this.body.contains(document.activeElement);
    this.status.textContent = status;
    this.body.replaceChildren(...body);
    if (hadFocus)
      (this.body.querySelector("button") ?? this.dialog?.querySelector("button"))?.focus();
  }

  private listOf(problems: readonly Problem[]): HTMLElement {
    const items = problems.slice(0, MOST_REASONS).map((problem) => {
      const { message, cures } = withCure(this.bench, problem);
      const leaving = (action: () => void) => (): void => {
        this.dialog?.close();
        action();
      };
      return element(
        "li",
        {},
        button(
          `${placeName(this.bench.snapshot, problem)}: ${message}`,
          "reason",
          leaving(() => this.bench.goTo(problem)),
        ),
        ...cures.map(({ name, apply }) => button(name, "", leaving(apply))),
      );
    });
    const rest = problems.length - items.length;
    return element("ul", {}, ...items, rest > 0 ? element("li", {}, `And ${rest} more.`) : "");
  }

  private formats(flaw: string | null): HTMLElement[] {
    const { snapshot, notify } = this.bench;
    const obstacle = scormObstacle(snapshot.reading.game);
    const format = (label: string, about: string, scorm: boolean, advice: string): HTMLElement => {
      const choice = button(label, "primary", () => {
        this.dialog?.close();
        notify("Exporting…");
        saveExport(snapshot.reading, scorm).then(
          () => notify(flaw === null ? `Exported. ${advice}` : `Exported as it is. ${flaw}`),
          () =>
            notify(
              "The browser could not make the file. Save a zip, and export that with the command.",
            ),
        );
      });
      choice.disabled = scorm && obstacle !== null;
      return element("div", { class: "format" }, choice, element("p", {}, about));
    };
    return [
      format(
        "One web page",
        "A file to send, or to put on any site. It plays offline.",
        false,
        "That one file is the whole game: send it to anybody.",
      ),
      format(
        "SCORM package",
        obstacle ??
          "A zip for Moodle or another LMS, which then keeps each pupil's place and score.",
        true,
        "Upload the zip to your LMS as a SCORM package, without unpacking it.",
      ),
    ];
  }
}
