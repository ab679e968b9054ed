import type { Written } from "../../../room/game/game";
import { element } from "../../dom";

/** The dependency chart. Each box is a button: to its line, or for a dead end, to its moves. */
export class ChartPane {
  readonly root: HTMLElement = element("div", { class: "chart-pane" });
  private shown: string | null = "";

  constructor(onPick: (written: Written, deadEnd: number) => void) {
    const pick = ({ target }: Event): void => {
      const {
        room,
        line,
        deadEnd = -1,
      } = (target as Element).closest<SVGElement>("[data-line]")?.dataset ?? {};
      if (line !== undefined) onPick({ room: Number(room), line: Number(line) }, Number(deadEnd));
    };
    this.root.addEventListener("click", pick);
    this.root.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      pick(event);
    });
  }

  /** `svg` is the solver's own, in which the author's text is escaped. */
  show(svg: string | null): void {
    if (svg === this.shown) return;
    this.shown = svg;
    this.root.innerHTML = svg ?? "<p>There is no chart until the errors are mended.</p>";
    this.root.querySelector("svg")?.setAttribute("role", "group");
    for (const box of this.root.querySelectorAll("[data-line]")) {
      box.setAttribute("role", "button");
      box.setAttribute("tabindex", "0");
    }
  }
}
