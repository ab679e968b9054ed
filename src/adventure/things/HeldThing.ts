import type { Action } from "../../core/Action";
import { DraggableThing } from "../../core/DraggableThing";
import { Thing } from "../../core/Thing";
import { at, type ThingData } from "../../room/game/game";
import type { Box, Point } from "../../room/game/geometry";
import { shifted } from "../play/aim";
import { Gesture, type World } from "./World";

/** A thing that follows a drag, as long as the rules have given it the press. */
export abstract class HeldThing extends DraggableThing {
  /** VisibleThing keeps its own position private. */
  box: Box;
  /** How far the pointer has gone. Each move has its own things, so this starts at 0. */
  protected travelled: number = 0;

  constructor(
    readonly data: ThingData,
    protected readonly world: World,
  ) {
    const box = world.move.layout.pictureOf(world.move.scene, data);
    super(at(data.pictures, 0), box.x, box.y);
    this.box = box;
  }

  override update(): Action | null {
    this.dress();
    const { mouseX, mouseY, mousePressed } = Thing.getProcessing();
    const isPressed = mousePressed && this.isOver(mouseX, mouseY);
    return super.update() ?? (isPressed ? new Gesture(() => this.world.press()) : null);
  }

  /** DraggableThing calls this with the mouse's movement, in each frame of a drag. */
  override move(dx: number, dy: number): void {
    if (!this.isHeld() || (dx === 0 && dy === 0)) return;
    const { mouseX: x, mouseY: y } = Thing.getProcessing();
    this.travelled += Math.abs(dx) + Math.abs(dy);
    this.follow({ x: x - dx, y: y - dy }, { x, y });
  }

  protected override drop(): Action | null {
    return this.isHeld() ? new Gesture(() => this.letGo()) : null;
  }

  protected dress(): void {
    this.world.dress(this.data);
  }

  protected shift(by: Point): void {
    super.move(by.x, by.y);
    this.box = shifted(this.box, by);
  }

  /** The pointer has gone from one point to another. */
  protected abstract follow(from: Point, to: Point): void;
  protected abstract letGo(): void;

  private isHeld(): boolean {
    return this.world.move.held.includes(this.data.id);
  }
}
