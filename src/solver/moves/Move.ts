import { at, type ThingData } from "../../room/game/game";
import type { Point } from "../../room/game/geometry";
import type { Command, Held } from "../../rules/Command";
import type { Rulebook } from "../../rules/Rulebook";

/** Where a press lands. Only things that can change the outcome are listed. */
export interface Spot {
  readonly point: Point;
  readonly under: readonly number[];
}

export const ANYWHERE = -1;

/** One way of pressing and letting go. */
export interface Move {
  readonly room: number;
  /** Null if the press only picks up what the release is about. */
  readonly spot: Spot | null;
  /** Without one, whatever the press has picked up is carried aside, or else left where it lies. */
  readonly release: Extract<Command, { do: "drop" | "tap" | "back" }> | "aside" | null;
  /** What is said, if the press opens a conversation. */
  readonly option?: Extract<Command, { do: "say" }>;
  /** It takes things to lie in an order that depends on which appeared first. */
  readonly isUncertain?: true;
}

/** Stands for a when: line that acts late. By the rules it has acted already, so this does nothing. */
export const WAITING: Move = { room: ANYWHERE, spot: null, release: null };

/** What a move drops. */
export function heldIn({ release }: Move): readonly Held[] {
  return typeof release === "object" && release?.do === "drop" ? release.held : [];
}

/** The things that a move drops at once, if there are several. */
export function pileOf(move: Move): number[] {
  const held = heldIn(move);
  return held.length > 1 ? held.map(({ thing }) => thing) : [];
}

export function isStack(move: Move): boolean {
  return pileOf(move).length > 0;
}

/** Whether a press on it could ever do more than print its own message. */
export function matters(book: Rulebook, { id }: ThingData): boolean {
  return book
    .rulesOf(id)
    .some(
      ({ trigger, changes, conditions }) =>
        trigger !== "drop" && changes.length + conditions.length > 0,
    );
}

export function isTapped(book: Rulebook, { id }: ThingData): boolean {
  return book.rulesOf(id).some(({ trigger }) => trigger === "click");
}

export function targetsOf(book: Rulebook, { id }: ThingData): ThingData[] {
  const targets = new Set(book.rulesOf(id).flatMap(({ target }) => target ?? []));
  return [...targets].map((target) => at(book.game.things, target));
}
