import { AdjustableThing } from "../../adventure/AdjustableThing";
import type { Adventure } from "../../adventure/Adventure";
import type { PlacedThing } from "../../adventure/placed";
import type { Intent } from "../../adventure/session/Hand";
import { PRESSABLE, ROOM_HEIGHT, ROOM_WIDTH } from "../../room/game/game";
import { intersection } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import { element } from "../dom";
import { thingSlider } from "./thingSlider";

export interface ThingActions {
  perform(thing: PlacedThing, intent?: Intent): boolean;
  note(message: string): void;
  wake(): void;
}

/** A named, focusable element over each thing. The pointer goes straight through them. */
export class ThingButtons {
  readonly root: HTMLElement = element("div", {
    class: "things",
    role: "group",
    "aria-label": "Things",
  });
  private elements = new Map<PlacedThing, HTMLElement>();
  private adventure: Adventure | null = null;
  /** The thing that the next one chosen will be used with. */
  private held: PlacedThing | null = null;
  private pointedAt: readonly number[] = [];

  constructor(private readonly actions: ThingActions) {}

  pointAt(things: readonly number[]): void {
    this.pointedAt = things;
    this.refresh();
  }

  show(adventure: Adventure): void {
    this.adventure = adventure;
    this.refresh();
  }

  private refresh(): void {
    const { adventure, root } = this;
    if (adventure === null) return;
    const atHand = adventure.thingsAtHand();
    if (this.held !== null && !atHand.includes(this.held)) this.held = null;
    const { inventory } = adventure;
    const listed = atHand
      .filter((thing) => roleOf(thing.data) !== "scenery" || this.held !== null)
      .filter((thing) => inventory.has(thing) || intersection(thing.bounds(), PRESSABLE) !== null)
      .sort(
        (a, b) =>
          Number(inventory.has(a)) - Number(inventory.has(b)) ||
          (inventory.has(a) ? 0 : a.data.id - b.data.id),
      );

    const [before, focused] = [this.elements, document.activeElement];
    this.elements = new Map(
      listed.map((thing) => [thing, before.get(thing) ?? this.create(thing)]),
    );
    for (const [thing, control] of this.elements) this.describe(thing, control, adventure);
    const controls = [...this.elements.values()];
    if (
      controls.length === root.childElementCount &&
      controls.every((control, index) => control === root.children[index])
    )
      return;

    const hadFocus = root.contains(focused);
    root.replaceChildren(...controls);
    // If the thing in focus has gone, the focus goes to whatever has appeared.
    const next =
      controls.find((control) => control === focused) ??
      [...this.elements].find(([thing]) => !before.has(thing))?.[1];
    if (hadFocus) (next ?? controls[0])?.focus({ preventScroll: true });
  }

  private create(thing: PlacedThing): HTMLElement {
    const choose = (): void => this.choose(thing);
    if (thing instanceof AdjustableThing)
      return thingSlider(thing, this.actions, () => this.held !== null, choose);
    const control = element("button", { type: "button" });
    control.addEventListener("click", choose);
    return control;
  }

  private describe(thing: PlacedThing, control: HTMLElement, { inventory }: Adventure): void {
    const { data } = thing;
    const isCarried = inventory.has(thing);
    const { x, y, width, height } =
      (isCarried ? null : intersection(thing.bounds(), PRESSABLE)) ?? thing.bounds();
    const [across, down] = [ROOM_WIDTH / 100, (ROOM_HEIGHT + inventory.height) / 100];
    const isUsable = isCarried || roleOf(data) === "drag";
    const label =
      this.held === null || this.held === thing
        ? `${data.label}${isCarried ? ", in the inventory" : ""}`
        : `Use ${this.held.data.label} on ${data.label}`;

    control.style.cssText = `left:${x / across}%;top:${y / down}%;width:${width / across}%;height:${height / down}%`;
    control.className = [
      y < 40 ? "high" : "",
      x > ROOM_WIDTH / 2 ? "right" : "",
      this.pointedAt.includes(data.id) ? "pointed" : "",
    ].join(" ");
    control.ariaLabel = label;
    control.ariaPressed = isUsable ? String(this.held === thing) : null;
    if (thing instanceof AdjustableThing) control.dispatchEvent(new Event("refresh"));
  }

  private choose(thing: PlacedThing): void {
    const { held, actions } = this;
    if (held === thing) return this.putDown();
    if (held !== null) {
      this.held = null;
      if (!actions.perform(held, { on: thing }))
        actions.note(`Nothing comes of using ${held.data.label} on ${thing.data.label}.`);
    } else if (roleOf(thing.data) === "drag" || this.adventure?.inventory.has(thing)) {
      this.held = thing;
      actions.note(`Holding ${thing.data.label}. Choose what to use it on, or press Escape.`);
    } else if (!actions.perform(thing)) {
      actions.note(`Something is in the way of ${thing.data.label}.`);
    }
    this.refresh();
  }

  putDown(): void {
    if (this.held === null) return;
    this.actions.note(`No longer holding ${this.held.data.label}.`);
    this.held = null;
    this.refresh();
  }
}
