// Shapes of experiment that both halves use. No case may depend on a reading that the assignment
// leaves open: docs/checks.md lists those.
import type { Case } from "./check";
import { IDLE, type Mouse, type Spot } from "./mouse";
import {
  ACTION,
  answers,
  BELL,
  call,
  CONNECT,
  create,
  KEY,
  KEY_AND_CHEST,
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

export function dropCase(
  mouse: readonly Mouse[],
  outcome: "succeeds" | "fails",
  chestIs: "active" | "inactive" = "active",
): Case {
  const succeeds = outcome === "succeeds";
  return trying(
    KEY_AND_CHEST,
    chestIs === "inactive" ? call("chest.deactivate") : [],
    answers("key", mouse, succeeds ? [mouse.length] : []),
    returns(!succeeds, "key.isActive"),
    returns(!succeeds && chestIs === "active", "chest.isActive"),
    see("messages", []),
  );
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
