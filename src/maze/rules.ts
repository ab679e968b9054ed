// All that one maze game may do differently from another. Times are in ticks.
import type { Board } from "./board";
import { CELL, PARTS_A_PIXEL, TICKS_A_SECOND } from "./grid";

/** What a monster makes for in a chase. */
export type Nature = "aggressive" | "ambush" | "pincer" | "shy" | "patrol" | "random";

export interface MonsterRules {
  readonly nature: Nature;
  /** Columns to the right of the pen's middle. */
  readonly seat: number;
  readonly startsOutside: boolean;
  readonly speed: number;
  readonly frightenedSpeed: number;
  readonly tunnelSpeed: number;
}

export type Release =
  | { readonly by: "time"; readonly after: readonly number[] }
  | {
      readonly by: "dots";
      /** For each monster, the dots that it counts before it leaves. */
      readonly limits: readonly number[];
      /** After a death, the dots in all at which each leaves; the last one's ends that count. */
      readonly afterDeath: readonly number[];
      readonly idleTicks: number;
    };

export interface Bonus {
  readonly name: string;
  readonly points: number;
  /** It appears when this many dots have been eaten. */
  readonly after: readonly number[];
}

export interface Level {
  readonly board: Board;
  readonly heroSpeed: number;
  readonly poweredHeroSpeed: number;
  readonly monsters: readonly MonsterRules[];
  readonly fright: number;
  /** Scatter, chase, scatter and so on. The chase after the last entry has no end. */
  readonly schedule: readonly number[];
  /** With this few dots left, the first monster speeds up and no longer scatters. */
  readonly rage: readonly { readonly dotsLeft: number; readonly speed: number }[];
  readonly release: Release;
  readonly bonus: Bonus | null;
}

export interface Rules {
  readonly lives: number;
  readonly extraLifeAt: number | null;
  /** The least ticks of safety after a hit, with play going on; or null to start the level's round again. */
  readonly grace: number | null;
  readonly points: { readonly dot: number; readonly power: number };
  /** For the first monster caught on one power pellet, the second, and so on. */
  readonly catchPoints: readonly number[];
  /** How long eating holds the hero up. */
  readonly stall: { readonly dot: number; readonly power: number };
  readonly mustEatPower: boolean;
  readonly eyesSpeed: number;
  readonly penSpeed: number;
  readonly pauses: Readonly<Record<"opening" | "ready" | "catching" | "dying" | "cleared", number>>;
  readonly levels: number;
  /** From 1. */
  level(number: number): Level;
}

export function pixelsATick(pixels: number): number {
  return Math.round(pixels * PARTS_A_PIXEL);
}

export function millisecondsACell(milliseconds: number): number {
  return pixelsATick((CELL * 1000) / (milliseconds * TICKS_A_SECOND));
}
