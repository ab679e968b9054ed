import type { Point } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import { AdjustableThing } from "../AdjustableThing";
import type { Adventure } from "../Adventure";
import type { Mouse } from "../Lens";
import { PanelThing } from "../PanelThing";
import type { PlacedThing } from "../placed";
import type { PlayerMove, ThingNames } from "./PlayerMove";

interface Press {
  readonly thing: PlacedThing;
  readonly start: Point;
  readonly offset: Point;
  readonly valueBefore: number | null;
}

export interface Recorded {
  readonly move: PlayerMove;
  /** It left a thing at another place, angle or size. */
  readonly rearranges: boolean;
}

/** Watches the frames of an adventure, and tells what moves they add up to. */
export class Recorder {
  private press: Press | null = null;

  constructor(
    private readonly adventure: Adventure,
    private readonly names: ThingNames,
  ) {}

  beforePress(start: Point): void {
    const thing = this.thingAt(start);
    if (thing === undefined) return;
    const { x, y } = thing.bounds();
    const valueBefore = thing instanceof AdjustableThing ? thing.value : null;
    this.press = { thing, start, offset: { x: start.x - x, y: start.y - y }, valueBefore };
  }

  afterFrame(mouse: Mouse): Recorded[] {
    const { adventure, names, press } = this;
    const finished = adventure.responses
      .filter(({ thing }) => adventure.thing(thing.id) instanceof PanelThing)
      .map(({ thing }): Recorded => ({
        move: { thing: names.nameOf(thing), finished: true },
        rearranges: false,
      }));
    if (press === null || mouse.pressed) return finished;
    this.press = null;
    return press.thing instanceof PanelThing
      ? finished
      : [...finished, this.describe(press, mouse)];
  }

  private describe({ thing, start, offset, valueBefore }: Press, end: Point): Recorded {
    const { adventure, names } = this;
    const { data } = thing;
    const name = names.nameOf(data);
    if (thing instanceof AdjustableThing) {
      const move = { thing: name, at: offset, value: thing.value };
      return { move, rearranges: !thing.isAt(valueBefore ?? thing.value) };
    }
    const hasDropped =
      data.target !== null && adventure.responses.some((response) => response.thing === data);
    const on = hasDropped ? { on: names.nameOf(adventure.thing(data.target).data) } : {};

    const by = { x: end.x - start.x, y: end.y - start.y };
    const rearranges = roleOf(data) === "drag" && (by.x !== 0 || by.y !== 0);
    return { move: { thing: name, at: offset, by, ...on }, rearranges };
  }

  /** The thing that a press is about: its owner, or else a draggable thing, or else a clickable one. */
  private thingAt(point: Point): PlacedThing | undefined {
    const owner = this.adventure.ownerAt(point);
    if (owner === "nobody") return undefined;
    if (owner !== null && owner !== "draggables") return owner;
    const under = this.adventure.thingsAtHand().filter((thing) => thing.isOver(point.x, point.y));
    return (
      under.findLast(({ data }) => roleOf(data) === "drag") ??
      under.findLast(({ data }) => roleOf(data) === "click")
    );
  }
}
