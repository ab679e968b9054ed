import type { Identity } from "../../room/game/identity";
import { type Fields, isListOf, isNumber, optional, parsed } from "./fields";
import type { SavedMove } from "./SavedMove";
import { isTally, type Tally } from "./tally";

const FORMAT = "p5-escape-room save";
const VERSION = 2;
const MOST_MOVES = 100_000;

export interface Save {
  readonly title: string;
  /** Equal for the same edition of the same game. */
  readonly fingerprint: string;
  /** Version 1 has none. */
  readonly identity?: Identity;
  /** Only a game for a class has one. */
  readonly tally?: Tally;
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly moves: readonly SavedMove[];
  /** The moves that came before each restart, the earliest first. */
  readonly beforeRestarts: readonly (readonly SavedMove[])[];
}

export type Edition = Required<Pick<Save, "title" | "fingerprint" | "identity">>;

export function writeSave(save: Save): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...save });
}

/** Why a text cannot be read. "foreign" may be no save at all. */
export type Unreadable = "foreign" | "newer" | "damaged";

export function readSave(text: string): Save | Unreadable {
  const data = parsed(text);
  if (data?.format !== FORMAT) return "foreign";
  const { version, title, fingerprint, identity, tally, time, moves } = data;
  if (typeof version === "number" && version > VERSION) return "newer";
  if (version !== 1 && version !== VERSION) return "damaged";
  if (typeof title !== "string" || typeof fingerprint !== "string") return "damaged";
  if (identity !== undefined && !isIdentity(identity)) return "damaged";
  if (tally !== undefined && !isTally(tally)) return "damaged";
  // Version 1 remembered one restart, and wrote an empty list for none.
  const runs = version === 1 ? [data.beforeRestart] : data.beforeRestarts;
  if (!areMoves(moves) || !Array.isArray(runs) || !runs.every(areMoves)) return "damaged";
  const beforeRestarts = runs.filter((run) => run.length > 0);
  return {
    title,
    fingerprint,
    identity,
    tally,
    time: typeof time === "number" ? time : 0,
    moves,
    beforeRestarts,
  };
}

/** What has happened since a long save was written, so that a move need not write it all again. */
export interface Postscript {
  /** The time of that save. */
  readonly to: number;
  readonly time: number;
  /** How many of its moves still stand, and the moves that follow those. */
  readonly kept: number;
  readonly moves: readonly SavedMove[];
  readonly tally?: Tally;
}

export function writePostscript(postscript: Postscript): string {
  return JSON.stringify({ version: VERSION, ...postscript });
}

/** One whole save. A postscript that belongs to another, or is damaged, adds nothing. */
export function withPostscript(text: string, postscript: string): string {
  const [save, added] = [readSave(text), parsed(postscript)];
  if (typeof save === "string" || added?.version !== VERSION || added.to !== save.time) return text;
  const { time, kept, moves } = added;
  if (typeof time !== "number" || typeof kept !== "number" || !areMoves(moves)) return text;
  const tally = isTally(added.tally) ? added.tally : save.tally;
  return writeSave({ ...save, tally, time, moves: [...save.moves.slice(0, kept), ...moves] });
}

const isPoint = (value: unknown): boolean =>
  isNumber((value as Fields)?.x) && isNumber((value as Fields)?.y);

export function isIdentity(value: unknown): value is Identity {
  const identity = value as Fields;
  return (
    typeof identity?.plan === "string" && (identity.id === null || typeof identity.id === "string")
  );
}

function isName(value: unknown): boolean {
  const name = value as Fields;
  return (
    typeof name?.room === "string" && typeof name.name === "string" && optional(isNumber, name.copy)
  );
}

const areNumbers = isListOf(isNumber);
const areHeld = isListOf((held) => isNumber(held?.thing) && areNumbers(held?.over));

function isOrder(order: Fields): boolean {
  if (order?.do === "press") return areNumbers(order.under);
  if (order?.do === "drop") return areHeld(order.held);
  if (!isNumber(order?.thing)) return false;
  if (order?.do === "put") return isPoint(order);
  if (order?.do === "adjust") return isNumber(order.value);
  if (order?.do === "say") return Number.isInteger(order.option) && Number(order.option) >= 0;
  return order?.do === "tap" || order?.do === "solve" || order?.do === "back";
}

export function areMoves(value: unknown): value is SavedMove[] {
  const isMove = (move: Fields): boolean =>
    isName(move?.thing) &&
    optional(isListOf(isName), move?.others) &&
    optional(isListOf(isOrder), move?.orders) &&
    optional(isName, move?.on) &&
    optional(isPoint, move?.at) &&
    optional(isPoint, move?.by) &&
    optional(isNumber, move?.value);
  return Array.isArray(value) && value.length <= MOST_MOVES && value.every(isMove);
}
