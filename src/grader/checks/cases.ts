// Shapes of experiment that both halves use. No case may depend on a reading that the assignment
// leaves open: docs/checks.md lists those. A check that expects nothing to happen must also make
// it happen, or it would pass when the classes around it do nothing at all.
import type { Case, Step } from "./check";
import { gentleDrag, IDLE, type Mouse, type Spot } from "./mouse";
import {
  ACTION,
  answers,
  BELL,
  CONNECT,
  create,
  KEY,
  KOALA,
  loadRoom,
  play,
  returns,
  roomOf,
  see,
  trying,
  visible,
} from "./steps";

export function pointsCase(expected: boolean, ...spots: Spot[]): Case {
  return trying(KOALA, ...spots.map(([x, y]) => returns(expected, "koala.isOver", x, y)));
}

type Rectangle = readonly [x: number, y: number, width: number, height: number];

export function overlapCases(expected: boolean, ...others: Rectangle[]): Case[] {
  return others.map(([x, y, width, height]) =>
    trying(
      { pictures: { other: [width, height] } },
      KOALA,
      visible("other", x, y),
      returns(expected, "koala.isOver", "$other"),
      returns(expected, "other.isOver", "$koala"),
    ),
  );
}

export function clickCase(mouse: readonly Mouse[], actingFrames: number[]): Case {
  return trying(BELL, answers("bell", mouse, actingFrames));
}

export function dragCase(mouse: readonly Mouse[], [x, y]: Spot): Case {
  return trying(KEY, play("key", ...mouse, IDLE, IDLE), see("things", [`key at (${x}, ${y})`]));
}

export function dropCallCase(mouse: readonly Mouse[], droppingFrames: number[]): Case {
  return trying(
    CONNECT,
    ACTION,
    create("key", "DropSpy", "key", 100, 200, "$action"),
    { watch: "DropSpy.drop" },
    answers("key", mouse, droppingFrames),
    see("calls", droppingFrames.length, "DropSpy.drop"),
  );
}

export const ONTO_THE_CHEST: readonly Mouse[] = gentleDrag([150, 220], [180, 225]);

/** Follows KEY_AND_CHEST, as does `missedDrop`. */
export function goodDrop(mouse: readonly Mouse[]): Step[] {
  return [
    answers("key", mouse, [mouse.length]),
    returns(false, "key.isActive"),
    returns(false, "chest.isActive"),
    see("messages", []),
  ];
}

export function missedDrop(mouse: readonly Mouse[], isChestActive: boolean = true): Step[] {
  return [
    answers("key", mouse, []),
    returns(true, "key.isActive"),
    returns(isChestActive, "chest.isActive"),
    see("messages", []),
  ];
}

/** Plays a room that has `lines`. An idle frame comes first, and two come last. */
export function roomCase(
  lines: readonly string[],
  mouse: readonly Mouse[],
  expected: { readonly messages: readonly string[]; readonly things: readonly string[] },
): Case {
  return trying(
    loadRoom(roomOf(...lines)),
    play("room", IDLE, ...mouse, IDLE, IDLE),
    see("messages", ["Hello.", ...expected.messages]),
    see("things", expected.things),
  );
}
