import { at, type ThingData } from "../../room/game/game";
import { centreOf, distanceTo, type Point } from "../../room/game/geometry";
import { t } from "../../words/words";
import { button, element } from "../dom";
import type { GamePage } from "./GamePage";
import { hasStrayed, touchAt } from "./sights";
import type { ThingActions } from "./ThingActions";

/** The carried things as large buttons. Press one and then what to use it on, or drag it there. */
export class Inventory {
  readonly root: HTMLElement = element("div", {
    class: "inventory",
    role: "group",
    "aria-label": t("inventory"),
    "data-empty": t("inventory-empty"),
  });
  private slots = new Map<ThingData, HTMLButtonElement>();
  private held: ThingData | null = null;
  private tap: Point | null = null;

  constructor(
    private readonly page: GamePage,
    private readonly actions: ThingActions,
    private readonly urlOf: (picture: string) => string | null,
  ) {
    this.root.hidden = true;
    new ResizeObserver(() => this.noteOverflow()).observe(this.root);
    page.lens.addEventListener("pointerdown", (event) => this.onRoomPress(event), true);
    page.lens.addEventListener("pointerup", (event) => this.onRoomRelease(event), true);
  }

  /** Not if the window has changed shape, so that nothing shows it. */
  get isHolding(): boolean {
    return this.held !== null && this.root.offsetParent !== null;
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
    if (this.slots.size !== before.size) this.noteOverflow();
  }

  pointAt(things: readonly number[]): void {
    for (const [{ id }, slot] of this.slots) slot.classList.toggle("pointed", things.includes(id));
  }

  /** A sideways drag scrolls only a row that is too long. Otherwise it carries the item. */
  private noteOverflow(): void {
    this.root.classList.toggle("scrolls", this.root.scrollWidth > this.root.clientWidth);
  }

  private slotFor(item: ThingData): HTMLButtonElement {
    const slot = button("", "", () => this.choose(item));
    slot.addEventListener(
      "pointerdown",
      (press) => press.isPrimary && this.drag(item, slot, press),
    );
    slot.append(
      element("img", { alt: "", draggable: "false" }),
      element("span", { dir: "auto" }, item.label),
    );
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

  /** It acts on release, since a press that moves is for the zoom. */
  private onRoomPress(event: PointerEvent): void {
    this.tap = null;
    if (!this.isHolding || !(event.target instanceof HTMLCanvasElement)) return;
    event.stopPropagation();
    if (event.isPrimary) this.tap = event;
  }

  private onRoomRelease(event: PointerEvent): void {
    const { held, tap } = this;
    this.tap = null;
    if (held !== null && tap !== null && !hasStrayed(tap, event)) this.useAt(held, event);
  }

  /** A drag from a slot lifts a copy of its picture out of the row, which would clip it. */
  private drag(item: ThingData, slot: HTMLElement, press: PointerEvent): void {
    const ghost = element("img", {
      class: "in-hand",
      alt: "",
      src: slot.querySelector("img")?.src ?? "",
    });
    const listening = new AbortController();
    const { signal } = listening;
    const follow = (event: PointerEvent): void => {
      if (!ghost.isConnected && hasStrayed(press, event)) this.root.after(ghost);
      ghost.style.translate = `${event.x}px ${event.y}px`;
    };
    const end = (event: PointerEvent): void => {
      const isDrop = ghost.isConnected && event.type === "pointerup";
      listening.abort();
      ghost.remove();
      if (!isDrop) return;
      const under = document.elementFromPoint(event.x, event.y);
      const [other] = [...this.slots].find(([, each]) => each.contains(under)) ?? [];
      if (other !== undefined && other !== item) this.useOn(item, [other]);
      else if (this.page.room.contains(under)) this.useAt(item, event);
    };
    window.addEventListener("pointermove", follow, { signal });
    for (const type of ["pointerup", "pointercancel"] as const)
      window.addEventListener(type, end, { signal });
  }

  private useAt(held: ThingData, place: Point): void {
    const adventure = this.actions.adventure();
    const { game, layout, scene } = adventure.session;
    const point = touchAt(place, this.page.room, game.size);
    const near = layout
      .atHand(scene)
      .filter((thing) => thing !== held)
      .map((thing) => {
        const box = adventure.boxOf(thing);
        const { x, y } = centreOf(box);
        return { thing, miss: distanceTo(box, point), off: Math.hypot(x - point.x, y - point.y) };
      })
      .filter(({ miss }) => miss <= point.reach)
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
