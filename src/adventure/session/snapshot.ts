// A scene by numbers, for when there is no room for the moves. Unlike those, it fits no edited game.
import { CARRIED, IN_ROOM } from "../../room/game/effects";
import { at } from "../../room/game/game";
import { digestOf } from "../../room/game/identity";
import { fold } from "../../room/names";
import type { Rulebook } from "../../rules/Rulebook";
import type { Scene } from "../play/Scene";
import { type Fields, isCount, isListOf, isNumber, optional } from "./fields";

/** Each list of things or rooms is given as steps from one number to the next, which deflate well. */
export interface Snapshot {
  /** Equal for games that number their things and variables alike. */
  readonly numbering: string;
  readonly state: readonly number[];
  readonly solved: readonly number[];
  readonly visited: readonly number[];
  readonly ending: string | null;
  /** Without this, things lie where they began and in their first order. */
  readonly looks?: {
    readonly lists: readonly (readonly number[])[];
    readonly carried: readonly number[];
    readonly places: readonly (readonly [thing: number, x: number, y: number])[];
    readonly values: readonly (readonly [thing: number, value: number])[];
  };
}

export function snapshotOf(book: Rulebook, scene: Scene): Snapshot {
  const inOrder = (ids: readonly number[]): number[] => stepsOf(ids.toSorted((a, b) => a - b));
  return {
    numbering: numberingOf(book),
    state: [...scene.state],
    solved: inOrder(scene.solved),
    visited: inOrder(scene.visited),
    ending: scene.ending,
    looks: {
      lists: scene.lists.map(stepsOf),
      carried: stepsOf(scene.carried),
      places: [...scene.places].map(([thing, { x, y }]) => [thing, x, y]),
      values: [...scene.values],
    },
  };
}

/** Null if the snapshot is not of this game as it now is. */
export function sceneOf(book: Rulebook, snapshot: Snapshot): Scene | null {
  const { rooms, things } = book.game;
  const { sizes } = book.variables;
  const { numbering, looks, ending } = snapshot;
  if (numbering !== numberingOf(book) || snapshot.state.length !== sizes.length) return null;
  if (snapshot.state.some((value, variable) => value >= at(sizes, variable))) return null;

  const state = Uint16Array.from(snapshot.state);
  const lists = rooms.map((): number[] => []);
  const carried: number[] = [];
  for (const { id, room } of things) {
    if (book.placeOf(state, id) === IN_ROOM) at(lists, room).push(id);
    if (book.placeOf(state, id) === CARRIED) carried.push(id);
  }
  const scene: Scene = {
    state,
    lists: looks?.lists.map(numbersOf) ?? lists,
    carried: looks ? numbersOf(looks.carried) : carried,
    places: new Map(looks?.places.map(([thing, x, y]) => [thing, { x, y }])),
    values: new Map(looks?.values),
    solved: numbersOf(snapshot.solved),
    visited: numbersOf(snapshot.visited),
    ending,
  };
  const ids = [...scene.lists.flat(), ...scene.carried, ...scene.solved];
  return scene.lists.length === rooms.length && ids.every((id) => id in things) ? scene : null;
}

export function isSnapshot(value: unknown): value is Snapshot {
  const snapshot = value as Fields;
  const areNumbers = isListOf(isNumber);
  const areRows = (rows: unknown, length: number): boolean =>
    isListOf((row) => areNumbers(row) && row?.length === length)(rows);
  const areLooks = (looks: unknown): boolean => {
    const { lists, carried, places, values } = (looks as Fields) ?? {};
    return (
      isListOf(areNumbers)(lists) && areNumbers(carried) && areRows(places, 3) && areRows(values, 2)
    );
  };
  return (
    typeof snapshot?.numbering === "string" &&
    [snapshot.state, snapshot.solved, snapshot.visited].every(isListOf(isCount)) &&
    (snapshot.ending === null || typeof snapshot.ending === "string") &&
    optional(areLooks, snapshot.looks)
  );
}

function numberingOf({ game, variables }: Rulebook): string {
  const names = [...game.rooms, ...game.things, ...game.variables].map(({ name }) => fold(name));
  return digestOf(JSON.stringify([names, variables.sizes]));
}

function stepsOf(numbers: readonly number[]): number[] {
  return numbers.map((number, index) => number - (numbers[index - 1] ?? 0));
}

function numbersOf(steps: readonly number[]): number[] {
  let number = 0;
  return steps.map((step) => (number += step));
}
