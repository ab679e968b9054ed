import { Actor } from "./Actor";
import { type Direction, STEP } from "./grid";

export class Hero extends Actor {
  /** Is tried at every pixel, so a turn that is asked for early is taken when it comes. */
  wanted: Direction | null = null;
  /** Ticks for which eating holds him up. */
  stall: number = 0;
  /** Pixels so far, for the walking animation. */
  walked: number = 0;

  override run(speed: number, afterStep: () => boolean): void {
    this.turn();
    if (this.stall > 0) this.stall--;
    else super.run(speed, afterStep);
    if (this.isBlocked()) this.credit = 0;
  }

  protected step(): void {
    this.turn();
    if (this.isBlocked()) return;
    this.goOn();
    this.walked++;
    // A turn may start anywhere in a cell. He then cuts the corner, and gains ground.
    if (STEP[this.heading].x === 0) this.x += Math.sign(this.toMiddle("right"));
    else this.y += Math.sign(this.toMiddle("down"));
  }

  private turn(): void {
    const { wanted } = this;
    if (wanted !== null && this.isOpen(wanted)) this.heading = wanted;
  }

  private isBlocked(): boolean {
    return this.toMiddle(this.heading) <= 0 && !this.isOpen(this.heading);
  }

  private isOpen(direction: Direction): boolean {
    const { cells } = this.board;
    return cells.isOpen(cells.beside(this.cell, direction));
  }
}
