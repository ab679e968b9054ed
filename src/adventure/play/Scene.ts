import { CARRIED, IN_ROOM } from "../../room/game/effects";
import { at, type Game, USUAL_ENDING } from "../../room/game/game";
import type { Point } from "../../room/game/geometry";
import { ROOM, type State, wins, WON } from "../../rules/Rule";
import type { Rulebook } from "../../rules/Rulebook";
import type { Outcome } from "../../rules/step";

/** The rules' state, and all else that shows. A scene never changes, so it is its own snapshot. */
export interface Scene {
  readonly state: State;
  /** Each room's things, from back to front. As in the assignment, one may be there twice. */
  readonly lists: readonly (readonly number[])[];
  /** In the order in which they were taken. */
  readonly carried: readonly number[];
  /** The top left corner of each draggable thing that has left its first place. */
  readonly places: ReadonlyMap<number, Point>;
  /** The angles and sizes at which things have been left. */
  readonly values: ReadonlyMap<number, number>;
  /** The controls that have been solved. */
  readonly solved: readonly number[];
  readonly visited: readonly number[];
  /** The name of the ending, from the move that won the game. */
  readonly ending: string | null;
}

export function firstScene({ game, start }: Rulebook): Scene {
  const lists = game.rooms.map((): number[] => []);
  for (const { id, room, hidden } of game.things) if (!hidden) at(lists, room).push(id);
  const [places, values] = [new Map<number, Point>(), new Map<number, number>()];
  return {
    state: start,
    lists,
    carried: [],
    places,
    values,
    solved: [],
    visited: [0],
    ending: start[WON] ? USUAL_ENDING : null,
  };
}

export function roomOf({ state }: Scene): number {
  return state[ROOM] ?? 0;
}

/** The very scene that was given, if nothing has changed. */
export function sceneAfter(game: Game, scene: Scene, { state, events }: Outcome): Scene {
  let { carried, solved, visited, ending } = scene;
  const lists = new Map<number, number[]>();
  const leaving = new Set<number>();
  let revealed: number | null = null;

  for (const event of events) {
    if (event.is === "enter") visited = including(visited, event.room);
    if (event.is === "act" && event.rule.trigger === "solve" && event.rule.thing !== null)
      solved = including(solved, event.rule.thing);
    if (event.is === "act" && wins(event.rule))
      ending ??= game.endings[event.rule.ending ?? -1]?.name ?? USUAL_ENDING;
    if (event.is !== "reveal" && event.is !== "place") continue;

    const { id, room } = at(game.things, event.thing);
    const list = lists.get(room) ?? [...at(scene.lists, room)];
    lists.set(room, list);
    if (event.is === "reveal") {
      if (room !== roomOf(scene)) continue;
      leaving.delete(id);
      list.push((revealed = id));
    } else if (event.place !== IN_ROOM) {
      leaving.add(id);
      carried = event.place === CARRIED ? [...carried, id] : without(carried, id);
    } else if (leaving.delete(id)) lists.set(room, [...without(list, id), id]);
    else if (id !== revealed) list.push(id);
  }

  if (state === scene.state && lists.size === 0 && solved === scene.solved) return scene;
  const listOf = (old: readonly number[], room: number): readonly number[] =>
    lists.get(room)?.filter((id) => !leaving.has(id)) ?? old;
  return { ...scene, state, lists: scene.lists.map(listOf), carried, solved, visited, ending };
}

/** Equal for scenes that nothing could tell apart. */
export function keyOf({ state, places, values, ...rest }: Scene): string {
  return state.join() + JSON.stringify([[...places], [...values], rest]);
}

function including(ids: readonly number[], id: number): readonly number[] {
  return ids.includes(id) ? ids : [...ids, id];
}

function without(ids: readonly number[], id: number): number[] {
  return ids.filter((other) => other !== id);
}
