import { entryFor } from "./grid";
import type { Monster } from "./Monster";
import type { Release } from "./rules";

/** Decides when each monster may leave the pen, for the whole of one level. */
export class Gatekeeper {
  private readonly ownCounts: number[] = [];
  /** After a death, this one count stands in for the monsters' own. */
  private sharedCount: number | null = null;
  private ticks: number = 0;
  private idleTicks: number = 0;

  constructor(private readonly release: Release) {}

  afterDeath(): void {
    this.sharedCount = this.ticks = this.idleTicks = 0;
  }

  onDot(monsters: readonly Monster[]): void {
    const { release, ownCounts } = this;
    if (release.by !== "dots") return;
    this.idleTicks = 0;
    if (this.sharedCount === null) {
      const next = nextInLine(monsters);
      if (next >= 0) ownCounts[next] = (ownCounts[next] ?? 0) + 1;
      return;
    }
    const index = release.afterDeath.indexOf(++this.sharedCount);
    if (monsters[index]?.state !== "waiting") return;
    if (index === monsters.length - 1) this.sharedCount = null;
    else monsters[index].leavePen();
  }

  tick(monsters: readonly Monster[]): void {
    const { release } = this;
    monsters.forEach((monster, index) => {
      const isDue =
        release.by === "time"
          ? this.ticks >= entryFor(release.after, index)
          : monster.rules.startsOutside;
      if (isDue && monster.state === "waiting") monster.leavePen();
    });
    this.ticks++;
    if (release.by !== "dots") return;

    const next = nextInLine(monsters);
    const hasCounted =
      this.sharedCount === null && (this.ownCounts[next] ?? 0) >= (release.limits[next] ?? 0);
    const isIdle = ++this.idleTicks >= release.idleTicks;
    if (isIdle) this.idleTicks = 0;
    if (hasCounted || isIdle) monsters[next]?.leavePen();
  }
}

function nextInLine(monsters: readonly Monster[]): number {
  return monsters.findIndex(({ state, rules }) => state === "waiting" && !rules.startsOutside);
}
