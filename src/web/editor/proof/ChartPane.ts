import { at } from "../../../room/game/game";
import { element } from "../../dom";
import type { Workbench } from "../Workbench";

/** The dependency chart. Each box is a button: to its line, or for a dead end, to its moves. */
export class ChartPane {
  readonly root: HTMLElement = element("div", { class: "chart-pane" });
  private shown: string | null = "";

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
    const svg = this.bench.proof?.chart;
    if (svg === undefined || svg === this.shown) return;
    this.shown = svg;
    this.root.innerHTML = svg ?? "<p>There is no chart until the errors are mended.</p>";
    this.root.querySelector("svg")?.setAttribute("role", "group");
    for (const box of this.root.querySelectorAll("[data-line]")) {
      box.setAttribute("role", "button");
      box.setAttribute("tabindex", "0");
    }
  }
}
