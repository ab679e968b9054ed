import type { Attempt, Costs, Result, Tally } from "../../adventure/session/tally";

/** Both in milliseconds. */
export interface Clocks {
  /** Since 1970. The user can set it. */
  wall(): number;
  /** Since the page opened. */
  steady(): number;
}

/** A shorter absence counts as playing, so a reload gains nothing. A longer one lies between lessons. */
export const SHORTEST_BREAK_MS = 5 * 60_000;

const NOTHING: Costs = { milliseconds: 0, hints: 0, wrong: 0, breaks: 0 };

/** Keeps the tally. Nothing that the player does takes anything off it. */
export class Scorekeeper {
  private kept: Tally;
  /** The steady time of the tally, or null while the pupil is away. */
  private since: number | null;

  /** Unless `isBegun`, no time counts until `begin`. */
  constructor(
    private readonly clocks: Clocks,
    private isBegun: boolean = true,
  ) {
    const attempt = { number: 1, from: NOTHING, result: null };
    const time = clocks.wall();
    this.kept = { spent: NOTHING, time, attemptsBegun: 1, attempt, earlier: [], pupil: "" };
    this.since = isBegun ? clocks.steady() : null;
  }

  begin(): void {
    if (this.isBegun) return;
    this.isBegun = true;
    this.kept = { ...this.kept, time: this.clocks.wall() };
    this.since = this.clocks.steady();
  }

  get tally(): Tally {
    if (this.since === null) return this.kept;
    const passed = Math.max(Math.floor(this.clocks.steady() - this.since), 0);
    this.since += passed;
    const spent = plus(this.kept, { milliseconds: passed });
    return (this.kept = { ...this.kept, spent, time: this.clocks.wall() });
  }

  get attempt(): Attempt {
    return this.kept.attempt;
  }

  get isAway(): boolean {
    return this.since === null;
  }

  /** Of this attempt. */
  get costs(): Costs {
    const { spent, attempt } = this.tally;
    return attempt.result?.costs ?? combined(spent, attempt.from, (a, b) => Math.max(a - b, 0));
  }

  count(cost: "hints" | "wrong"): void {
    const { tally } = this;
    this.kept = { ...tally, spent: plus(tally, { [cost]: 1 }) };
  }

  setPupil(pupil: string): void {
    this.kept = { ...this.kept, pupil };
  }

  leave(): void {
    this.kept = this.tally;
    this.since = null;
  }

  comeBack(): void {
    if (this.since !== null || !this.isBegun) return;
    this.kept = this.afterAbsence(this.kept);
    this.since = this.clocks.steady();
  }

  /** Takes up a tally from a save or another tab. An old one gives nothing back. */
  adopt(stored: Tally): void {
    const isWaiting = !this.isBegun && stored.spent.milliseconds === 0;
    const [own, other] = [this.tally, isWaiting ? stored : this.afterAbsence(stored)];
    this.kept = {
      ...other,
      spent: combined(own.spent, other.spent, Math.max),
      attemptsBegun: Math.max(own.attemptsBegun, other.attemptsBegun),
    };
  }

  finish(outcome: Omit<Result, "time">): void {
    const { tally } = this;
    const result = { ...outcome, time: tally.time };
    this.kept = { ...tally, attempt: { ...tally.attempt, result } };
  }

  restart(canBeUndone: boolean): void {
    const { tally } = this;
    const number = tally.attemptsBegun + 1;
    this.kept = {
      ...tally,
      attemptsBegun: number,
      attempt: { number, from: tally.spent, result: null },
      earlier: canBeUndone ? [...tally.earlier, tally.attempt] : tally.earlier,
    };
  }

  undoRestart(): void {
    const { tally } = this;
    const attempt = tally.earlier.at(-1) ?? tally.attempt;
    this.kept = { ...tally, attempt, earlier: tally.earlier.slice(0, -1) };
  }

  /** A clock that has been set back makes a break too, so that it shows on the card. */
  private afterAbsence(tally: Tally): Tally {
    const time = this.clocks.wall();
    const away = time - tally.time;
    const cost =
      Math.abs(away) >= SHORTEST_BREAK_MS ? { breaks: 1 } : { milliseconds: Math.max(away, 0) };
    return { ...tally, spent: plus(tally, cost), time };
  }
}

/** An attempt that has its result spends nothing more. */
function plus({ spent, attempt }: Tally, more: Partial<Costs>): Costs {
  return attempt.result ? spent : combined(spent, { ...NOTHING, ...more }, (a, b) => a + b);
}

function combined(a: Costs, b: Costs, join: (a: number, b: number) => number): Costs {
  return {
    milliseconds: join(a.milliseconds, b.milliseconds),
    hints: join(a.hints, b.hints),
    wrong: join(a.wrong, b.wrong),
    breaks: join(a.breaks, b.breaks),
  };
}
