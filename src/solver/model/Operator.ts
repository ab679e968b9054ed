import type { Test } from "../../rules/Rule";
import type { Move } from "../moves/Move";

export const BARRED = -1;
export const STAYS = -1;

/** For each value that a variable may have before a move, its value after, or BARRED. */
export type Table = readonly number[];

export interface Guard {
  readonly variable: number;
  readonly table: Table;
}

/** What some operators all do with one variable. */
export interface Touch extends Guard {
  readonly isGuard: boolean;
  readonly isChange: boolean;
  readonly operators: Operator[];
}

/** One case of a move: the states in which the same rules act, and what becomes of them. */
export interface Operator {
  readonly id: number;
  readonly move: Move;
  readonly touches: readonly Touch[];
  /**
   * The same without asking whether a when: line acts. It is the same move wherever it does not lead
   * into one of the model's `fleeting` states, and it has far fewer guards.
   */
  readonly core: readonly Guard[];
  /** A room, or STAYS. */
  readonly destination: number;
  readonly wins: boolean;
  readonly rules: readonly number[];
}

export function after({ table }: Guard, value: number | undefined): number {
  return table[value ?? 0] ?? BARRED;
}

export function followedBy(table: Table, to: (value: number) => number): Table {
  return table.map((value) => (value === BARRED ? BARRED : to(value)));
}

/** Guards that admit just the states in which all the tests hold. */
export function guardsOf(tests: readonly Test[], sizes: readonly number[]): Guard[] {
  return [...new Set(tests.map(({ variable }) => variable))].map((variable) => ({
    variable,
    table: Array.from({ length: sizes[variable] ?? 0 }, (_, value) =>
      tests.every((test) => test.variable !== variable || test.accepts(value)) ? value : BARRED,
    ),
  }));
}

export function admits(guards: readonly Guard[], state: ArrayLike<number>): boolean {
  return guards.every((guard) => after(guard, state[guard.variable]) !== BARRED);
}

/** It does nothing but change the room. */
export function isWalk({ destination, wins, touches }: Operator): boolean {
  return destination !== STAYS && !wins && touches.every(({ isChange }) => !isChange);
}

/** Whether `touch` can take its variable from a value that `need` bars to one that it admits. */
export function enables({ table }: Touch, need: Guard): boolean {
  return table.some(
    (to, from) => to !== BARRED && after(need, from) === BARRED && after(need, to) !== BARRED,
  );
}

/** Whether one can bar the other, or their order matters. */
export function conflict(a: Touch, b: Touch): boolean {
  return a.table.some((byA, from) => {
    const byB = after(b, from);
    return (
      byA !== BARRED &&
      byB !== BARRED &&
      (after(b, byA) === BARRED || after(b, byA) !== after(a, byB))
    );
  });
}
