import { button, element } from "../dom";

export class Tabs<Name extends string> {
  readonly list: HTMLElement = element("div", {
    role: "tablist",
    "aria-label": "Views of the room",
  });
  readonly panels: HTMLElement[] = [];
  private readonly tabs = new Map<
    Name,
    { readonly tab: HTMLElement; readonly panel: HTMLElement }
  >();

  constructor(
    public current: NoInfer<Name>,
    contents: Readonly<Record<Name, HTMLElement>>,
    private readonly onSelect: () => void,
  ) {
    const names = Object.keys(contents) as Name[];
    for (const name of names) {
      const tab = button(name, "", () => this.select(name));
      const panel = element(
        "div",
        { role: "tabpanel", id: `panel-${name}`, "aria-label": name },
        contents[name],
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

  select(name: Name): void {
    if (name === this.current) return;
    this.current = name;
    this.showCurrent();
    this.onSelect();
  }

  private showCurrent(): void {
    for (const [name, { tab, panel }] of this.tabs) {
      tab.ariaSelected = String(name === this.current);
      tab.tabIndex = name === this.current ? 0 : -1;
      panel.hidden = name !== this.current;
    }
  }
}
