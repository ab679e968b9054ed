import { fold } from "../names";
import type { Game } from "./game";

/** What tells a game from others, whatever its title and its language. */
export interface Identity {
  /** Stands for its id: line. */
  readonly id: string | null;
  /** Stands for the names of its rooms and things, and for where the things lie. */
  readonly plan: string;
}

/** Two games made from one starter share their names, so the places count too. */
export function identityOf({ id, rooms, things }: Game): Identity {
  const plan = [
    rooms.map(({ name }) => fold(name)),
    things.map(({ room, kind, name, x, y }) => [room, kind, fold(name), x, y]),
  ];
  return { id: id && digestOf(id), plan: digestOf(JSON.stringify(plan)) };
}

/** Null if it takes more to tell: an edit changes the plan, and so does another game. */
export function isSameGame(a: Identity, b: Identity): boolean | null {
  if (a.id !== null && b.id !== null) return a.id === b.id;
  return a.plan === b.plan ? true : null;
}

/** FNV-1a, and the length. Released saves hold such values. */
export function digestOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${(hash >>> 0).toString(16)}-${text.length.toString(16)}`;
}
