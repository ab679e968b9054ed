import type { Adventure } from "../../adventure/Adventure";
import type { Audience } from "../../adventure/Audience";
import { thingsAt } from "../../adventure/play/answers";
import { roomOf } from "../../adventure/play/Scene";
import { AdjustableThing } from "../../adventure/things/AdjustableThing";
import { HeldThing } from "../../adventure/things/HeldThing";
import { at, type ThingData } from "../../room/game/game";
import { type Box, centreOf, type Point } from "../../room/game/geometry";
import { element } from "../dom";
import { reducedMotion } from "../media";
import { Flights } from "./Flights";
import { InventoryStrip } from "./InventoryStrip";
import type { ThingActions } from "./ThingActions";

const FADE_MS = 280;
const RIPPLE_MS = 420;
/** How soon and how near, in CSS pixels, the second tap of a double tap comes. */
const DOUBLE_TAP = { ms: 300, reach: 16 };

/** How the room answers the pointer: names, ripples, flights and fades. None of them takes or holds up a press. */
export class Responses implements Audience {
  usesFinger: boolean = false;
  isSecondTap: boolean = false;

  private readonly tag: HTMLElement = element("span", {
    class: "name-tag",
    dir: "auto",
    hidden: "",
  });
  private readonly root: HTMLElement = element(
    "div",
    { class: "responses", "aria-hidden": "true" },
    this.tag,
  );
  private readonly strip: InventoryStrip = new InventoryStrip();
  private flights: Flights | null = null;
  private isHovering: boolean = false;
  private shownRoom: number = 0;

  constructor(private readonly actions: ThingActions) {}

  /** Follows the scene that has just been painted in `room`. */
  refresh(room: HTMLElement): void {
    const adventure = this.actions.adventure();
    const { game, scene } = adventure.session;
    if (this.root.parentElement !== room) this.enter(room);
    this.strip.follow(adventure.session);
    const [left, entered] = [this.shownRoom, (this.shownRoom = roomOf(scene))];
    // A name must not lie on a clue just because the pointer was left there.
    if (left !== entered) [this.isHovering, this.tag.hidden] = [false, true];
    if (adventure.audience !== this) {
      adventure.audience = this;
      this.flights = new Flights(game, scene);
    } else if (left !== entered && !reducedMotion.matches) {
      // Round a close-up the same room stays in view, so it only dips.
      const isCloseUp = [left, entered].some((id) => at(game.rooms, id).closeUp !== null);
      const filter = [`brightness(${isCloseUp ? 0.55 : 0.05})`, "none"];
      room.querySelector("canvas")?.animate({ filter }, { duration: FADE_MS, easing: "ease-out" });
    }
  }

  note(words: string): void {
    this.actions.note(words);
  }

  shrug(point: Point): void {
    const ripple = element("i", { class: "ripple" });
    this.place(ripple, point);
    this.root.append(ripple);
    const growth = reducedMotion.matches ? {} : { scale: [0.3, 1] };
    ripple.animate({ opacity: [1, 0], ...growth }, RIPPLE_MS).onfinish = () => ripple.remove();
  }

  follow(pointer: Point): void {
    const adventure = this.actions.adventure();
    const { scene, held } = adventure.move;
    this.flights?.follow(scene, pointer, ({ id }) => {
      const item = held.includes(id) ? adventure.thing(id) : null;
      return item instanceof HeldThing ? item.box : null;
    });
    this.showTag(adventure, pointer);
  }

  flightOf(item: ThingData, slot: Box): Box | null {
    const box = this.flights?.boxOf(item, slot, performance.now()) ?? null;
    if (box === null || reducedMotion.matches) return null;
    this.actions.wake();
    return box;
  }

  private enter(room: HTMLElement): void {
    room.prepend(this.strip.root);
    room.append(this.root);
    const notice = ({ type, pointerType, target }: PointerEvent): void => {
      this.usesFinger = type === "pointerleave" ? this.usesFinger : pointerType === "touch";
      this.isHovering =
        type !== "pointerleave" && !this.usesFinger && target instanceof HTMLCanvasElement;
      if (!this.isHovering && !this.usesFinger) this.tag.hidden = true;
    };
    for (const type of ["pointerover", "pointermove", "pointerdown", "pointerleave"] as const)
      room.addEventListener(type, notice);
    let last: PointerEvent | null = null;
    room.addEventListener("pointerdown", (press) => {
      this.isSecondTap =
        this.usesFinger &&
        last !== null &&
        press.timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
        Math.hypot(press.x - last.x, press.y - last.y) < DOUBLE_TAP.reach;
      last = press;
    });
  }

  /** The name of what is under a mouse, or the reading of what is being turned or stretched. */
  private showTag(adventure: Adventure, pointer: Point): void {
    const { layout, scene, held } = adventure.move;
    const inHand = held.map((id) => adventure.thing(id)).at(-1);
    if (inHand instanceof AdjustableThing && !inHand.isLocked) {
      const { value, adjustment, data } = inHand;
      const reach = (data.height * adjustment.pose(value).scale) / 2;
      const { x, y } = centreOf(data);
      return this.say(adjustment.figure(Math.round(value)), { x, y: y - reach });
    }
    const isNaming = this.isHovering && !inHand && !adventure.session.isWon;
    const thing = isNaming ? thingsAt(layout, scene, pointer).at(-1) : undefined;
    if (thing === undefined) this.tag.hidden = true;
    else this.name(thing.label, adventure.boxOf(thing), pointer);
  }

  /** Keeps clear of the thing, unless that would take the name far from the pointer. */
  private name(label: string, box: Box, pointer: Point): void {
    const { height } = this.actions.adventure().session.game.size;
    if (box.height > height / 2) this.say(label, pointer);
    else this.say(label, { x: centreOf(box).x, y: box.y }, box.y + box.height);
  }

  /** Above the point or, where there is no room for that, under `bottom`. */
  private say(text: string, { x, y }: Point, bottom: number = y): void {
    const isBelow = y < this.actions.adventure().session.game.size.height / 8;
    if (this.tag.textContent !== text) this.tag.textContent = text;
    this.tag.hidden = false;
    this.tag.classList.toggle("below", isBelow);
    this.place(this.tag, { x, y: isBelow ? bottom : y });
  }

  private place({ style }: HTMLElement, { x, y }: Point): void {
    const { game, layout } = this.actions.adventure().session;
    style.setProperty("--x", `${(100 * x) / game.size.width}%`);
    style.setProperty("--y", `${(100 * y) / (game.size.height + layout.trayHeight)}%`);
  }
}
