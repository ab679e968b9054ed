import type { Level } from "./rules";

const WARNING_TICKS = 128;
const BLINK_TICKS = 14;

/** The clocks for scatter, chase and fright. The first two stand still during the third. */
export class Moods {
  frightLeft: number = 0;
  /** Of scatter and chase together. */
  ticks: number = 0;
  private stage: number = 0;
  private stageTicks: number = 0;

  constructor(private readonly level: Pick<Level, "schedule" | "fright">) {}

  get isScatter(): boolean {
    return this.stage < this.level.schedule.length && this.stage % 2 === 0;
  }

  /** Frightened monsters blink white before they turn dangerous again. */
  get isBlinking(): boolean {
    const sinceWarning = Math.min(WARNING_TICKS, this.level.fright) - this.frightLeft;
    return (
      this.frightLeft > 0 && sinceWarning >= 0 && Math.floor(sinceWarning / BLINK_TICKS) % 2 === 0
    );
  }

  tick(): "switch" | "fright over" | null {
    if (this.frightLeft > 0) return --this.frightLeft === 0 ? "fright over" : null;
    this.ticks++;
    if (++this.stageTicks !== this.level.schedule[this.stage]) return null;
    this.stage++;
    this.stageTicks = 0;
    return "switch";
  }
}
