// Each entry points to the one before it, so going back is a matter of picking one.
import { at } from "../../room/game/game";
import { keyOf, type Scene } from "../play/Scene";
import type { SavedMove } from "./SavedMove";

/** A message, and those before it. */
export interface Story {
  readonly message: string;
  readonly earlier: Story | null;
}

/** Where a game stood after a move. The first entry has no move, and nothing before it. */
export interface Entry {
  previous: Entry | null;
  readonly move: SavedMove | null;
  readonly scene: Scene;
  readonly story: Story | null;
  /** False if the move only printed a message. */
  readonly isProgress: boolean;
}

/** So many of the latest moves are always remembered one by one. */
export const RECENT_MOVES = 200;

/** From the start to this entry. */
export function entriesTo(last: Entry): Entry[] {
  const entries: Entry[] = [];
  for (let entry: Entry | null = last; entry !== null; entry = entry.previous) entries.push(entry);
  return entries.reverse();
}

export function movesTo(last: Entry): SavedMove[] {
  return entriesTo(last).flatMap(({ move }) => move ?? []);
}

export function messagesTo(last: Entry, most: number = Infinity): string[] {
  const messages: string[] = [];
  for (let story = last.story; story !== null && messages.length < most; story = story.earlier)
    messages.push(story.message);
  return messages.reverse();
}

/** The entry before the last move that changed anything. */
export function undone(last: Entry): Entry | null {
  let entry: Entry | null = last;
  while (entry !== null && !entry.isProgress) entry = entry.previous;
  return entry?.previous ?? null;
}

/** Forgets the older moves that only led back to where they began. Returns how many are left. */
export function forgetCircles(last: Entry): number {
  const entries = entriesTo(last);
  const keys = entries.slice(0, -RECENT_MOVES).map(({ scene }) => keyOf(scene));
  const lastVisits = new Map(keys.map((key, index) => [key, index]));
  let count = RECENT_MOVES;
  for (let index = 0; index < keys.length; count++) {
    const next = (lastVisits.get(at(keys, index)) ?? index) + 1;
    at(entries, next).previous = at(entries, index);
    index = next;
  }
  return count;
}
