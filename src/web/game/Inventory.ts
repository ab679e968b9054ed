import { at, type ThingData } from "../../room/game/game";
import { centreOf, distanceTo, type Point } from "../../room/game/geometry";
import { t } from "../../words/words";
import { button, element } from "../dom";
import type { ThingActions } from "./ThingActions";

/** In CSS pixels: how far a finger may miss the thing that it means. */
const REACH = 14;

/** The carried things as large buttons. Press one, and then what to use it on. */
export class Inventory {
  readonly root: HTMLElement = element("div", {
    class: "inventory",
    role: "group",
    "aria-label": t("inventory"),
    "data-empty": t("inventory-empty"),
  });
  private slots = new Map<ThingData, HTMLButtonElement>();
  private held: ThingData | null = null;

  constructor(
    private readonly room: HTMLElement,
    private readonly actions: ThingActions,
    private readonly urlOf: (picture: string) => string | null,
  ) {
    this.root.hidden = true;
    room.addEventListener("pointerdown", (event) => this.onRoomPress(event), true);
  }

  refresh(): void {
    const adventure = this.actions.adventure();
    const { game, layout, scene } = adventure.session;
    const before = this.slots;
    const items = scene.carried.map((id) => at(game.things, id));
    this.root.hidden = layout.trayHeight === 0;
    this.slots = new Map(items.map((item) => [item, before.get(item) ?? this.slotFor(item)]));
    for (const [item, slot] of before) if (!this.slots.has(item)) slot.remove();
    if (this.held !== null && !this.slots.has(this.held)) this.held = null;
    for (const [item, slot] of this.slots) {
      const picture = at(adventure.animationOf(item).pictures, 0);
      if (slot.dataset.picture !== picture)
        slot.querySelector("img")?.setAttribute("src", this.urlOf(picture) ?? "");
      slot.dataset.picture = picture;
      slot.ariaPressed = String(item === this.held);
      if (before.has(item)) continue;
      this.root.append(slot);
      this.root.scrollTo(slot.offsetLeft, slot.offsetTop);
    }
  }

  private slotFor(item: ThingData): HTMLButtonElement {
    const slot = button("", "", () => this.choose(item));
    slot.append(element("img", { alt: "" }), element("span", { dir: "auto" }, item.label));
    return slot;
  }

  private choose(item: ThingData): void {
    const { held, actions } = this;
    const { label } = item;
    if (held !== null && held !== item) return this.useOn(held, [item]);
    this.held = held === null ? item : null;
    if (held === null) actions.note(t("inventory-holding", { label }));
    else if (!actions.perform({ thing: item.id })) actions.note(t("no-longer-holding", { label }));
    this.refresh();
  }

  private onRoomPress(event: PointerEvent): void {
    const { held } = this;
    if (held === null || !(event.target instanceof HTMLCanvasElement)) return;
    // The window has changed shape, and nothing shows that an item is held.
    if (this.root.offsetParent === null) return void (this.held = null);
    event.stopPropagation();
    const adventure = this.actions.adventure();
    const { game, layout, scene } = adventure.session;
    const frame = this.room.getBoundingClientRect();
    const scale = game.size.width / frame.width;
    const point: Point = { x: (event.x - frame.x) * scale, y: (event.y - frame.y) * scale };
    const near = layout
      .atHand(scene)
      .filter((thing) => thing !== held)
      .map((thing) => {
        const box = adventure.boxOf(thing);
        const { x, y } = centreOf(box);
        return { thing, miss: distanceTo(box, point), off: Math.hypot(x - point.x, y - point.y) };
      })
      .filter(({ miss }) => miss <= REACH * scale)
      .sort((a, b) => a.miss - b.miss || a.off - b.off);
    this.useOn(
      held,
      near.map(({ thing }) => thing),
    );
  }

  /** On the first of them that it works on. */
  private useOn(held: ThingData, targets: readonly ThingData[]): void {
    const { actions } = this;
    const [nearest] = targets;
    this.held = null;
    if (nearest === undefined) actions.note(t("no-longer-holding", { label: held.label }));
    else if (!targets.some(({ id }) => actions.perform({ thing: held.id, on: id })))
      actions.note(t("nothing-comes-on", { held: held.label, label: nearest.label }));
    this.refresh();
  }
}
