import type { Actor } from "./Actor";
import { type Direction, type Point, TICKS_A_SECOND } from "./grid";
import type { Maze, MazeEvent } from "./Maze";

const TICK_MS = 1000 / TICKS_A_SECOND;
/** After a longer hiccup the game goes on from where it was, and does not rush to catch up. */
const LONGEST_GAP_MS = 250;

/** Plays a maze by the clock, so that the screen's rate makes no difference. Times are in ms. */
export class Runner {
  /** When the clock was started, and how many ticks had been played by then. */
  private origin: { readonly time: number; readonly ticks: number } | null = null;
  private lastTime: number = 0;
  private readonly turns: { readonly direction: Direction; readonly time: number }[] = [];
  private before = new Map<Actor, Point>();
  private fraction: number = 1;

  constructor(readonly maze: Maze) {}

  /** The turn counts from the tick in which it was asked for, however late the next frame is. */
  steer(direction: Direction, time: number): void {
    this.turns.push({ direction, time });
  }

  /** Stops the clock until the next `advanceTo`. */
  pause(): void {
    this.origin = null;
  }

  /** `onEvent` may pause, and then no further tick is played. */
  advanceTo(time: number, onEvent: (event: MazeEvent) => void): void {
    const { maze, turns } = this;
    if (this.origin === null || time - this.lastTime > LONGEST_GAP_MS)
      this.origin = {
        time: this.origin === null ? time : time - LONGEST_GAP_MS,
        ticks: maze.ticks,
      };
    this.lastTime = time;

    while (this.origin !== null) {
      const due = this.origin.time + (maze.ticks + 1 - this.origin.ticks) * TICK_MS;
      this.fraction = Math.max(0, Math.min(1, 1 - (due - time) / TICK_MS));
      if (due > time + 1e-6) return;
      for (let turn = turns[0]; turn !== undefined && turn.time <= due; turn = turns[0]) {
        maze.steer(turn.direction);
        turns.shift();
      }
      this.before = new Map(
        [maze.hero, ...maze.pack.monsters].map((actor) => [actor, actor.place]),
      );
      maze.tick().forEach(onEvent);
    }
  }

  /** Between the last two ticks, so that movement is smooth at any rate. */
  placeOf(actor: Actor): Point {
    const to = actor.place;
    const from = this.before.get(actor) ?? to;
    if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > 1) return to;
    const { fraction } = this;
    return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
  }
}
