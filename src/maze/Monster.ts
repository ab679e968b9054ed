import { Actor } from "./Actor";
import type { Board } from "./board";
import { type Direction, isSame, middleOf, OPPOSITE, type Point } from "./grid";
import { homingFor } from "./homing";
import type { Random } from "./random";
import type { MonsterRules } from "./rules";
import { atRandom, inPanic, towards, waysOn, withoutBannedTurn } from "./steering";

export type MonsterState = "waiting" | "leaving" | "roaming" | "eyes" | "entering";

export class Monster extends Actor {
  state: MonsterState = "waiting";
  isFrightened: boolean = false;

  private readonly seat: Point;
  private mustReverse: boolean = false;
  /** The way out of this cell, and out of the next: a monster decides a cell ahead. */
  private exit: Direction = "left";
  private nextExit: Direction = "left";
  /** The pixels to pass through, on the way into the pen or out of it. */
  private route: Point[] = [];

  constructor(
    board: Board,
    readonly rules: MonsterRules,
    /** Its own, so that what befalls one monster changes nothing for another. */
    private readonly random: Random,
    /** Null to turn at random. */
    private readonly target: (monster: Monster) => Point | null,
  ) {
    const { gate, seats } = board.pen;
    const seat = {
      x: Math.min(Math.max(gate.x + rules.seat, seats.left), seats.right),
      y: seats.y,
    };
    super(board, rules.startsOutside ? gate : seat);
    this.seat = middleOf(seat);
  }

  get isEyes(): boolean {
    return this.state === "eyes" || this.state === "entering";
  }

  /** Is obeyed on entering the next cell. One that is in the pen will leave to the right. */
  reverse(): void {
    if (!this.isEyes) this.mustReverse = true;
  }

  frighten(): void {
    if (!this.isEyes) this.isFrightened = true;
  }

  leavePen(): void {
    const gate = middleOf(this.board.pen.gate);
    this.follow("leaving", [{ x: gate.x, y: this.y }, gate]);
  }

  /** Sets off from above the door. */
  roam(): void {
    this.state = "roaming";
    this.heading = this.mustReverse ? "right" : "left";
    this.mustReverse = false;
    const isPastMiddle = this.toMiddle(this.heading) < 0;
    this.plan(isPastMiddle ? this.heading : this.choose(this.cell, this.heading));
    this.turnAtMiddle();
  }

  sendHome(): void {
    this.isFrightened = this.mustReverse = false;
    if (this.state === "roaming") this.state = "eyes";
    else this.enterPen([]);
  }

  protected step(): void {
    if (this.state === "waiting") return;
    const { cell } = this;
    this.goOn();
    if (this.route.length > 0) return this.follow(this.state, this.route);
    if (this.state === "roaming" && !isSame(cell, this.cell)) {
      this.plan(this.mustReverse ? OPPOSITE[this.heading] : this.nextExit);
      this.mustReverse = false;
    }
    this.turnAtMiddle();
  }

  private turnAtMiddle(): void {
    if (this.toMiddle(this.heading) !== 0) return;
    const { board, cell } = this;
    if (this.state === "roaming") this.heading = this.exit;
    else if (board.pen.porch.some((porch) => isSame(porch, cell)))
      this.enterPen([middleOf(board.pen.gate)]);
    else this.heading = homingFor(board)(cell, this.heading);
  }

  private plan(exit: Direction): void {
    this.exit = exit;
    this.nextExit = this.choose(this.board.cells.beside(this.cell, exit), exit);
  }

  private choose(cell: Point, heading: Direction): Direction {
    const ways = waysOn(this.board.cells, cell, heading);
    if (this.isFrightened) return inPanic(this.random, ways);
    const allowed = withoutBannedTurn(this.board, cell, ways);
    const target = this.target(this);
    return target === null ? atRandom(this.random, allowed) : towards(target, cell, allowed);
  }

  private enterPen(approach: readonly Point[]): void {
    const { x } = middleOf(this.board.pen.gate);
    this.follow("entering", [...approach, { x, y: this.seat.y }, this.seat]);
  }

  private follow(state: MonsterState, route: Point[]): void {
    while (route[0] !== undefined && isSame(route[0], this)) route.shift();
    [this.state, this.route] = [state, route];
    const [next] = route;
    if (next === undefined && state === "leaving") this.roam();
    else if (next === undefined) [this.state, this.credit] = ["waiting", 0];
    else if (next.x !== this.x) this.heading = next.x < this.x ? "left" : "right";
    else this.heading = next.y < this.y ? "up" : "down";
  }
}
