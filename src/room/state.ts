import type { Game } from "./game/game";

export const ACTIVE = 1;
/** Its action has made its changes, which happens only once. */
export const SPENT = 2;
export const CARRIED = 4;
/** A draggable thing has left the place where it started. */
export const MOVED = 8;

export interface State {
  /** For each thing, a sum of the flags above. */
  readonly flags: Uint8Array;
  room: number;
  isWon: boolean;
}

export function initialState({ things }: Game): State {
  return {
    flags: Uint8Array.from(things, ({ hidden }) => (hidden ? 0 : ACTIVE)),
    room: 0,
    isWon: things.some(({ isWinner, hidden }) => isWinner && !hidden),
  };
}

export function copyState({ flags, room, isWon }: State): State {
  return { flags: flags.slice(), room, isWon };
}

/** A fact is one flag of one thing, as a number: the thing times four, plus the flag's position. */
export function fact(thing: number, flag: number): number {
  return thing * 4 + Math.log2(flag);
}

export function holds(flags: Uint8Array, fact: number): boolean {
  return (((flags[fact >> 2] ?? 0) >> (fact & 3)) & 1) === 1;
}

export function raise(flags: Uint8Array, fact: number): void {
  flags[fact >> 2] = (flags[fact >> 2] ?? 0) | (1 << (fact & 3));
}
