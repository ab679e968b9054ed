import { ADJUSTMENTS } from "../../adventure/play/adjustments";
import type { ThingData } from "../../room/game/game";
import { intersection, overlaps } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import { t } from "../../words/words";
import { element } from "../dom";
import { Responses } from "./Responses";
import type { ThingActions } from "./ThingActions";
import { thingSlider } from "./thingSlider";
import { ViewWords } from "./ViewWords";

/** A named, focusable element over each thing. The pointer goes straight through them. */
export class ThingButtons {
  readonly root: HTMLElement = element("div", {
    class: "things",
    role: "group",
    "aria-label": t("things"),
  });
  readonly views: ViewWords = new ViewWords();
  private readonly responses: Responses;
  private elements = new Map<ThingData, HTMLElement>();
  /** The thing that the next one chosen will be used with. */
  private held: ThingData | null = null;
  private pointedAt: readonly number[] = [];
  private hadFocus: boolean = false;

  constructor(private readonly actions: ThingActions) {
    this.responses = new Responses(actions);
    // What is held is often the last of the things, and is to be used on one of the first.
    this.root.addEventListener("keydown", (event) => {
      const isLeaving = event.key === "Tab" && event.target === this.root.lastElementChild;
      if (!isLeaving || event.shiftKey || this.held === null) return;
      event.preventDefault();
      [...this.elements.values()][0]?.focus({ preventScroll: true });
    });
  }

  get isHolding(): boolean {
    return this.held !== null;
  }

  /** Whether the latest refresh took away the thing in focus, and left none to take its place. */
  get hasDroppedFocus(): boolean {
    return this.hadFocus && document.activeElement === document.body;
  }

  focus(id: number): void {
    [...this.elements].find(([thing]) => thing.id === id)?.[1].focus({ preventScroll: true });
  }

  pointAt(things: readonly number[]): void {
    this.pointedAt = things;
    this.refresh();
  }

  isPointedAt({ id }: ThingData): boolean {
    return this.pointedAt.includes(id);
  }

  refresh(): void {
    const { root } = this;
    const adventure = this.actions.adventure();
    const { pressable } = adventure.session.layout;
    const atHand = adventure.session.layout.atHand(adventure.session.scene);
    this.views.follow(adventure.session);
    if (root.parentElement !== null) this.responses.refresh(root.parentElement);
    if (this.held !== null && !atHand.includes(this.held)) this.held = null;
    const inRoom = atHand
      .filter((thing) => !this.isCarried(thing) && overlaps(adventure.boxOf(thing), pressable))
      .filter((thing) => roleOf(thing) !== "scenery" || this.held !== null)
      .sort((a, b) => a.id - b.id);
    const listed = [...inRoom, ...atHand.filter((thing) => this.isCarried(thing))];

    const [before, focused] = [this.elements, document.activeElement];
    this.hadFocus = root.contains(focused);
    this.elements = new Map(
      listed.map((thing) => [thing, before.get(thing) ?? this.create(thing)]),
    );
    for (const [thing, control] of this.elements) this.describe(thing, control);
    const controls = [...this.elements.values()];
    if (
      controls.length === root.childElementCount &&
      controls.every((control, index) => control === root.children[index])
    )
      return;

    root.replaceChildren(...controls);
    // If the thing in focus has gone, the focus goes to whatever has appeared.
    const next =
      controls.find((control) => control === focused) ??
      [...this.elements].find(([thing]) => !before.has(thing))?.[1];
    if (this.hadFocus) (next ?? controls[0])?.focus({ preventScroll: true });
  }

  private create(thing: ThingData): HTMLElement {
    const choose = (): void => this.choose(thing);
    const adjustment = ADJUSTMENTS[thing.kind];
    if (adjustment !== undefined)
      return thingSlider(thing, adjustment, this.actions, () => this.held !== null, choose);
    const control = element("button", { type: "button" });
    control.addEventListener("click", choose);
    return control;
  }

  private isCarried({ id }: ThingData): boolean {
    return this.actions.adventure().session.scene.carried.includes(id);
  }

  /** Whether a thing that is held can be clicked too. */
  private hasClick({ id, closeUp }: ThingData): boolean {
    const { book } = this.actions.adventure().session;
    return closeUp !== null || book.rulesOf(id).some(({ trigger }) => trigger === "click");
  }

  private labelOf(thing: ThingData, name: string): string {
    const { held } = this;
    if (held !== null && held !== thing) return t("use-on", { held: held.label, label: name });
    if (held?.closeUp) return t("panel-look-at", { label: thing.label });
    if (held !== null && this.hasClick(thing)) return t("use-alone", { label: thing.label });
    return this.isCarried(thing) ? t("in-inventory", { label: name }) : name;
  }

  private describe(thing: ThingData, control: HTMLElement): void {
    const adventure = this.actions.adventure();
    const isCarried = this.isCarried(thing);
    const { game, layout } = adventure.session;
    const box = adventure.boxOf(thing);
    const { x, y, width, height } = (isCarried ? null : intersection(box, layout.pressable)) ?? box;
    const across = game.size.width / 100;
    const down = (game.size.height + layout.trayHeight) / 100;
    const isUsable = isCarried || roleOf(thing) === "drag";

    control.style.cssText = `left:${x / across}%;top:${y / down}%;width:${width / across}%;height:${height / down}%`;
    control.className = [
      y < 40 ? "high" : "",
      x > game.size.width / 2 ? "right" : "",
      isCarried ? "carried" : "",
      this.isPointedAt(thing) ? "pointed" : "",
    ].join(" ");
    control.ariaLabel = this.labelOf(thing, this.views.nameOf(thing));
    // A view's words tell what a player who can see has to work out.
    control.dataset.name = this.labelOf(thing, thing.label);
    control.ariaPressed = isUsable ? String(this.held === thing) : null;
    if (control.role === "slider") control.dispatchEvent(new Event("refresh"));
  }

  private choose(thing: ThingData): void {
    const { held, actions } = this;
    const { label } = thing;
    if (held === thing && !this.hasClick(thing)) return this.putDown();
    if (held !== null) {
      this.held = null;
      const on = held === thing ? undefined : thing.id;
      if (!actions.perform({ thing: held.id, on }))
        actions.note(
          held === thing
            ? t("nothing-comes-alone", { label })
            : t("nothing-comes-on", { held: held.label, label }),
        );
    } else if (roleOf(thing) === "drag" || this.isCarried(thing)) {
      this.held = thing;
      if (thing.closeUp !== null) actions.note(t("panel-holding", { label }));
      else
        actions.note(
          this.hasClick(thing) ? t("holding-usable", { label }) : t("holding", { label }),
        );
    } else if (!actions.perform({ thing: thing.id })) {
      actions.note(t("in-the-way", { label }));
    }
    this.refresh();
  }

  putDown(): void {
    if (this.held === null) return;
    this.actions.note(t("no-longer-holding", { label: this.held.label }));
    this.held = null;
    this.refresh();
  }
}
