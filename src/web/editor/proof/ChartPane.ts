import type { Project } from "../../../project/Project";
import { at } from "../../../room/game/game";
import { element } from "../../dom";
import type { Workbench } from "../Workbench";

const MARGIN = 12;

/** The dependency chart. Each box is a button: to its line, or for a dead end, to its moves. */
export class ChartPane {
  private readonly legend: HTMLElement = element("p");
  private readonly drawing: HTMLElement = element("div", { class: "drawing" });
  readonly root: HTMLElement = element("div", { class: "chart-pane" }, this.legend, this.drawing);
  private project: Project | null = null;
  private shown: string | null | undefined;

  constructor(
    private readonly bench: Workbench,
    showDeadEnd: (index: number) => void,
  ) {
    const pick = ({ target }: Event): void => {
      const {
        room,
        line,
        deadEnd = -1,
      } = (target as Element).closest<SVGElement>("[data-line]")?.dataset ?? {};
      if (line === undefined || bench.proof === null) return;
      bench.goTo({ file: at(bench.snapshot.reading.roomPaths, Number(room)), line: Number(line) });
      if (Number(deadEnd) >= 0) showDeadEnd(Number(deadEnd));
    };
    this.root.addEventListener("click", pick);
    this.root.addEventListener("keydown", (event) => {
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
    this.shown = svg;
    this.drawing.innerHTML = svg ?? "";
    this.legend.textContent =
      svg === null ? "There is no chart until the errors are mended." : "Checking…";
    const chart = this.drawing.querySelector("svg");
    if (chart !== null) this.adapt(chart);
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
