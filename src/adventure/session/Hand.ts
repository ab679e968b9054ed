import { contains, type Point } from "../../room/game/geometry";
import { isSoloist, roleOf } from "../../room/game/kinds";
import { AdjustableThing } from "../AdjustableThing";
import type { Adventure } from "../Adventure";
import type { Mouse } from "../Lens";
import { PanelThing } from "../PanelThing";
import type { PlacedThing } from "../placed";
import { pressPointOf, shiftAside, shiftOnto } from "./aim";

/** What to do with a thing. With no fields it is a click. */
export interface Intent {
  /** Where to press, if that is on the thing. */
  readonly point?: Point | undefined;
  readonly by?: Point | undefined;
  readonly on?: PlacedThing | undefined;
  readonly value?: number | undefined;
  readonly finish?: boolean | undefined;
}

/** Far enough for an item to know that it is dragged and not clicked. */
const WIGGLE = { x: 20, y: 0 };
const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

/** Plays by making up mouse frames, so that keys, undo and saves meet the same rules as the mouse. */
export class Hand {
  constructor(
    private readonly adventure: Adventure,
    private readonly frame: (mouse: Mouse) => void,
  ) {}

  /** Returns false, having done nothing, if that cannot be done now. */
  perform(thing: PlacedThing, intent: Intent): boolean {
    if (!this.isPossible(thing, intent)) return false;
    const point = this.aim(thing, intent.point);
    if (point === null) return false;

    if (isSoloist(thing.data) && this.adventure.ownerAt(point) === "draggables") {
      this.gesture(point, () => [
        plus(point, shiftAside(this.adventure, this.heldAt(point), point)),
      ]);
    }
    this.gesture(point, () => this.pathOf(thing, point, intent));
    if (intent.finish && thing instanceof PanelThing) {
      thing.finish();
      this.frame({ ...point, pressed: false });
    }
    return true;
  }

  private isPossible(thing: PlacedThing, { point, on, value, finish }: Intent): boolean {
    const isHere = (one: PlacedThing): boolean => one.isActive() && this.adventure.isAtHand(one);
    if (!isHere(thing) || roleOf(thing.data) === "scenery") return false;
    if (on !== undefined)
      return on.data.id === thing.data.target && (isHere(on) || this.mayReveal(point, on));
    if (value !== undefined) return thing instanceof AdjustableThing;
    return !finish || thing instanceof PanelThing;
  }

  /** The press that picks a thing up can also click whatever shows its target. */
  private mayReveal(point: Point | undefined, target: PlacedThing): boolean {
    return (
      point !== undefined &&
      this.adventure.things.some(
        ({ data }) => data.effects.show.includes(target.data.id) && contains(data, point),
      )
    );
  }

  private aim(thing: PlacedThing, wanted: Point | undefined): Point | null {
    if (wanted === undefined || !thing.isOver(wanted.x, wanted.y))
      return pressPointOf(this.adventure, thing);
    const owner = this.adventure.ownerAt(wanted);
    const reaches = owner === null || owner === thing || owner === "draggables";
    return reaches ? wanted : pressPointOf(this.adventure, thing);
  }

  /** Is asked after the press, which may have changed what is there. */
  private pathOf(thing: PlacedThing, point: Point, { on, by, value }: Intent): Point[] {
    if (on !== undefined)
      return [plus(point, WIGGLE), plus(point, shiftOnto(this.adventure, thing, on, point, by))];
    if (value !== undefined && thing instanceof AdjustableThing) return thing.pathTo(value, point);
    if (by !== undefined) return [plus(point, by)];
    if (isSoloist(thing.data)) return [];
    const held = this.heldAt(point);
    return held.length > 0 ? [plus(point, shiftAside(this.adventure, held, point))] : [];
  }

  private heldAt(point: Point): PlacedThing[] {
    return this.adventure
      .thingsAtHand()
      .filter((thing) => roleOf(thing.data) === "drag" && contains(thing.bounds(), point));
  }

  private gesture(start: Point, path: () => Point[]): void {
    this.frame({ ...start, pressed: true });
    const points = path();
    for (const point of points) this.frame({ ...point, pressed: true });
    this.frame({ ...(points.at(-1) ?? start), pressed: false });
  }
}
