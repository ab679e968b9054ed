import { WIDEST_SLOT } from "../../adventure/play/Layout";
import type { Session } from "../../adventure/session/Session";
import { t } from "../../words/words";
import { element } from "../dom";

/** The name gives way when the items need this many of the room's pixels. */
const NAME_WIDTH = 2 * WIDEST_SLOT;

/** Names the inventory, and gives it slots where the author has drawn none. They show through the canvas. */
export class InventoryStrip {
  private readonly slots: HTMLElement = element("div");
  private readonly name: HTMLElement = element("span", {}, t("move-inventory"));
  readonly root: HTMLElement = element(
    "div",
    { class: "inventory-strip", "aria-hidden": "true" },
    this.slots,
    this.name,
  );

  follow({ game, layout, scene }: Session): void {
    const { width } = game.size;
    const free = Math.floor((width - NAME_WIDTH) / WIDEST_SLOT);
    const count = game.tray === null ? Math.max(scene.carried.length, free) : 0;
    this.root.hidden = layout.trayHeight === 0;
    this.root.style.setProperty("--slot", `${(100 * WIDEST_SLOT) / width}%`);
    this.name.hidden = scene.carried.length > free;
    if (count !== this.slots.childElementCount)
      this.slots.replaceChildren(...Array.from({ length: count }, () => element("i")));
  }
}
