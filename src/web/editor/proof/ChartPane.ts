import type { Project } from "../../../project/Project";
import { at } from "../../../room/game/game";
import { button, element } from "../../dom";
import type { Workbench } from "../Workbench";

const MARGIN = 12;

/** The dependency chart. Each box is a button: to its line, or for a dead end, to its moves. */
export class ChartPane {
  private readonly legend: HTMLElement = element("p");
  private readonly drawing: HTMLElement = element("div", { class: "drawing" });
  private readonly whole: HTMLButtonElement = button("Whole chart", "", () =>
    this.showWhole(this.whole.ariaPressed === "false"),
  );
  readonly root: HTMLElement = element(
    "div",
    { class: "chart-pane" },
    element("div", { class: "bar" }, this.legend, this.whole),
    this.drawing,
  );
  private project: Project | null = null;
  private shown: string | null | undefined;

  constructor(
    private readonly bench: Workbench,
    showDeadEnd: (index: number) => void,
  ) {
    this.whole.ariaPressed = "false";
    const pick = ({ target }: Event): void => {
      const task = (target as Element).closest<SVGElement>("[data-line]");
      if (task === null || bench.proof === null) return;
      const { room, line, deadEnd = -1 } = task.dataset;
      if (this.whole.ariaPressed === "true") this.showWhole(false, task);
      bench.goTo({ file: at(bench.snapshot.reading.roomPaths, Number(room)), line: Number(line) });
      if (Number(deadEnd) >= 0) showDeadEnd(Number(deadEnd));
    };
    this.drawing.addEventListener("click", pick);
    this.drawing.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      pick(event);
    });
  }

  /** The chart is the solver's own, in which the author's text is escaped. */
  show(): void {
    const { proof, project } = this.bench;
    const svg = proof?.chart;
    const isNewGame = this.project !== (this.project = project);
    // An older chart of this game stays, so as not to flicker, but its lines may have moved.
    this.drawing.inert = svg === undefined;
    if (!isNewGame && (svg === undefined || svg === this.shown)) return;
    const isFirst = isNewGame || !this.shown;
    this.shown = svg;
    this.drawing.innerHTML = svg ?? "";
    this.legend.textContent =
      svg === null ? "There is no chart until the errors are mended." : "Checking…";
    const chart = this.drawing.querySelector("svg");
    this.whole.hidden = chart === null;
    if (chart !== null) this.adapt(chart);
    if (isFirst) this.showWhole(false);
  }

  /** At full size it starts at `task`, or at the highest box: a wide chart may have none in its corner. */
  private showWhole(isWhole: boolean, task?: Element): void {
    this.whole.ariaPressed = String(this.drawing.classList.toggle("whole", isWhole));
    const [first] = (task ? [task] : [...this.drawing.querySelectorAll("[data-line]")])
      .map((each) => each.getBoundingClientRect())
      .sort((a, b) => a.y - b.y);
    if (first === undefined) return;
    const frame = this.drawing.getBoundingClientRect();
    const across = first.x - frame.x - (frame.width - first.width) / 2;
    this.drawing.scrollBy(across, first.y - frame.y - MARGIN);
  }

  /** The legend leaves the picture, where it cannot wrap, and the picture shrinks to its boxes. */
  private adapt(chart: SVGSVGElement): void {
    const legend = chart.querySelector(":scope > text");
    this.legend.textContent = legend?.textContent ?? "";
    legend?.remove();
    chart.querySelector(":scope > rect")?.remove();
    const { x, y, width, height } = chart.getBBox();
    const box = { width: width + 2 * MARGIN, height: height + 2 * MARGIN };
    chart.setAttribute("viewBox", `${x - MARGIN} ${y - MARGIN} ${box.width} ${box.height}`);
    for (const [side, length] of Object.entries(box)) chart.setAttribute(side, String(length));
    chart.setAttribute("role", "group");
    for (const task of chart.querySelectorAll("[data-line]")) {
      task.setAttribute("role", "button");
      task.setAttribute("tabindex", "0");
    }
  }
}
