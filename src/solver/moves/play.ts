import { GONE } from "../../room/game/effects";
import type { Command, Event } from "../../rules/Command";
import { equals, type Rule, type Test } from "../../rules/Rule";
import type { Rulebook } from "../../rules/Rulebook";
import type { Move } from "./Move";

/** The rules, and for each thing that is stuck, a further variable: whether it has been moved clear. */
export interface Layout {
  readonly book: Rulebook;
  readonly cleared: ReadonlyMap<number, number>;
}

/** One state, or a set of them, in which a move is made. */
export interface Board {
  run(command: Command): readonly Event[];
  holds(test: Test): boolean;
  raise(variable: number): void;
}

/** Makes a move, and returns the things that it has carried aside. */
export function play({ book, cleared }: Layout, board: Board, move: Move): number[] {
  const { spot, release, option } = move;
  const isClear = (thing: number): boolean => {
    const variable = cleared.get(thing);
    return variable === undefined || board.holds(equals(variable, 1));
  };
  const isGone = (thing: number): boolean => board.holds(equals(book.variables.place(thing), GONE));
  const command = release === "aside" ? null : release;
  const held =
    command === null
      ? []
      : command.do === "drop"
        ? command.held.map(({ thing }) => thing)
        : [command.thing];

  let grabbed: number[] = [];
  if (command === null || !held.every(isClear)) {
    if (spot === null) return [];
    const under = spot.under.filter((thing) => !cleared.has(thing) || !isClear(thing));
    const events = board.run({ do: "press", under });
    if (events.some(({ is }) => is === "enter")) return [];
    grabbed = events.flatMap((event) => (event.is === "grab" ? event.thing : []));
    for (const thing of grabbed)
      if (thing === option?.thing) board.run(option);
      else if (book.rulesOf(thing).some(isWorthSolving)) board.run({ do: "solve", thing });
    if (!held.every((thing) => grabbed.includes(thing))) return [];
  }
  if (command !== null) board.run(command);
  if (release === null || command?.do === "tap") return [];

  // What a drop uses up comes back where it was dropped; what it does not use up slides back.
  const moved = grabbed.filter(
    (thing) => cleared.has(thing) && isGone(thing) === held.includes(thing),
  );
  for (const thing of moved) board.raise(cleared.get(thing) ?? 0);
  return moved.filter((thing) => !held.includes(thing));
}

function isWorthSolving({ trigger, changes }: Rule): boolean {
  return trigger === "solve" && changes.length > 0;
}
