import { element } from "../dom";

/** The dependency chart. Each box is a button: to its line, or for a dead end, to its moves. */
export class ChartPane {
  readonly root: HTMLElement = element("div", { class: "chart-pane" });
  private shown: string | null = "";

  constructor(onPick: (thing: number, deadEnd: number) => void) {
    const pick = ({ target }: Event): void => {
      const { thing, deadEnd = -1 } =
        (target as Element).closest<SVGElement>("[data-thing]")?.dataset ?? {};
      if (thing !== undefined) onPick(Number(thing), Number(deadEnd));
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
    for (const box of this.root.querySelectorAll("[data-thing]")) {
      box.setAttribute("role", "button");
      box.setAttribute("tabindex", "0");
    }
  }
}
