import type { Action } from "../core/Action";
import type { VisibleThing } from "../core/VisibleThing";
import { at, ROOM_HEIGHT, type ThingData } from "../room/game/game";
import type { Box, Point } from "../room/game/geometry";
import { type Look, type Mouse, PLAIN } from "./Lens";
import type { World } from "./world";

/** What every thing in an adventure has, on top of the assignment's class that it extends. */
export interface PlacedThing extends VisibleThing {
  readonly data: ThingData;
  readonly world: World;
  /** True while letGo() runs, when a drag must end without a drop. */
  readonly isLettingGo: boolean;
  bounds(): Box;
  moveTo(point: Point): void;
  /** Is asked once in each update. */
  look(): Look;
  /** Ends whatever the current press was doing with this thing. */
  letGo(): void;
}

type AssignmentClass<Rest extends unknown[], T> = new (
  name: string,
  x: number,
  y: number,
  ...rest: Rest
) => T;
export type PlacedClass<Rest extends unknown[], T> = new (
  data: ThingData,
  world: World,
  ...rest: Rest
) => T & PlacedThing;

const PRESSED_ELSEWHERE: Mouse = { x: -Infinity, y: -Infinity, pressed: true };

/** Makes a subclass of VisibleThing, or of one of its subclasses, that lives in an adventure. */
export function placed<Rest extends unknown[], T extends VisibleThing>(
  Base: AssignmentClass<Rest, T>,
): PlacedClass<Rest, T> {
  class Placed extends (Base as AssignmentClass<Rest, VisibleThing>) implements PlacedThing {
    isLettingGo: boolean = false;
    /** VisibleThing keeps its own position private. */
    private box: Box;
    private hasPress: boolean = false;
    private lastMouse: Mouse = PRESSED_ELSEWHERE;

    constructor(
      readonly data: ThingData,
      readonly world: World,
      ...rest: Rest
    ) {
      super(at(data.pictures, 0), data.x, data.y, ...rest);
      this.box = { x: data.x, y: data.y, width: data.width, height: data.height };
    }

    override hasName(name: string): boolean {
      return name === this.data.name;
    }

    override activate(): void {
      super.activate();
      if (this.data.isWinner) this.world.win();
    }

    override move(dx: number, dy: number): void {
      super.move(dx, dy);
      if (dx !== 0 || dy !== 0) this.box = { ...this.box, x: this.box.x + dx, y: this.box.y + dy };
    }

    override update(): Action | null {
      this.lastMouse = this.mouseSeen();
      this.world.lens.focus(this.lastMouse, this.look());
      return super.update();
    }

    bounds(): Box {
      return this.box;
    }

    moveTo({ x, y }: Point): void {
      this.move(x - this.box.x, y - this.box.y);
    }

    look(): Look {
      return PLAIN;
    }

    letGo(): void {
      this.hasPress = false;
      this.isLettingGo = true;
      this.world.lens.focus({ ...this.lastMouse, pressed: false }, { isInvisible: true });
      super.update();
      this.isLettingGo = false;
    }

    private mouseSeen(): Mouse {
      const { lens, inventory, isPressFrame } = this.world;
      if (isPressFrame) this.hasPress = this.world.mayTakePress(this);
      if (!lens.real.pressed) this.hasPress = false;
      else if (!this.hasPress) return PRESSED_ELSEWHERE;
      // Whatever belongs to the room would be lost behind the inventory.
      const isKeptOut = inventory.covers(lens.real) && this.data.kind === "drag";
      return isKeptOut ? { ...lens.real, y: ROOM_HEIGHT - 1 } : lens.real;
    }
  }
  return Placed as unknown as PlacedClass<Rest, T>;
}
