import { button, element } from "../dom";

export interface Pane {
  readonly root: HTMLElement;
  /** Brings it up to date. It is called after every change, but only while it is on show. */
  show(): void;
}

export class Tabs<Name extends string> {
  readonly list: HTMLElement = element("div", { role: "tablist" });
  current: Name;
  readonly panels: HTMLElement[] = [];
  private readonly tabs = new Map<
    Name,
    { readonly tab: HTMLElement; readonly panel: HTMLElement }
  >();

  constructor(
    label: string,
    private readonly panes: Readonly<Record<Name, Pane>>,
    private readonly onSelect: (name: Name) => void,
  ) {
    const names = Object.keys(panes) as Name[];
    this.current = names[0] as Name;
    this.list.ariaLabel = label;
    for (const name of names) {
      const tab = button(name, "", () => this.select(name));
      const panel = element(
        "div",
        { role: "tabpanel", id: `panel-${name}`, "aria-label": name },
        panes[name].root,
      );
      tab.role = "tab";
      tab.setAttribute("aria-controls", panel.id);
      this.tabs.set(name, { tab, panel });
      this.list.append(tab);
      this.panels.push(panel);
    }
    this.list.addEventListener("keydown", ({ key }) => {
      const turn = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
      const next = names.at((names.indexOf(this.current) + turn) % names.length);
      if (turn === 0 || next === undefined) return;
      this.select(next);
      this.tabs.get(next)?.tab.focus();
    });
    this.showCurrent();
  }

  show(): void {
    this.panes[this.current].show();
  }

  select(name: Name): void {
    if (name === this.current) return;
    this.current = name;
    this.showCurrent();
    this.onSelect(name);
  }

  private showCurrent(): void {
    for (const [name, { tab, panel }] of this.tabs) {
      tab.ariaSelected = String(name === this.current);
      tab.tabIndex = name === this.current ? 0 : -1;
      panel.hidden = name !== this.current;
    }
  }
}
