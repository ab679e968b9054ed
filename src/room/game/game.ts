// A game as plain data. Things and rooms refer to each other by their index in the game.
import type { Effect, Slot } from "./effects";
import type { Box } from "./geometry";
import type { KindName } from "./kinds";

export const ROOM_WIDTH = 800;
export const ROOM_HEIGHT = 600;
/** Every point of a room that can be pressed, edges included. */
export const PRESSABLE: Box = { x: 0, y: 0, width: ROOM_WIDTH - 1, height: ROOM_HEIGHT - 1 };

/** It holds while the slot has one of these values. */
export interface Condition extends Slot {
  readonly values: readonly number[];
}

/** Where something is written. */
export interface Written {
  readonly room: number;
  readonly line: number;
}

export interface VariableData extends Written {
  readonly name: string;
  /** It starts at the first. */
  readonly values: readonly string[];
}

/** An on: line, or with the trigger "change", a when: line. */
export interface RuleLine extends Written {
  readonly trigger: "click" | "drop" | "change";
  /** In a drop, null stands for any thing. */
  readonly thing: number | null;
  readonly target: number | null;
  readonly conditions: readonly Condition[];
  readonly message: string;
  readonly effects: readonly Effect[];
}

/** How a thing looks while some conditions hold. It is still pressed where its own picture is. */
export interface View extends Written {
  readonly conditions: readonly Condition[];
  readonly pictures: readonly string[];
  /** The same, in words, for a player who cannot see it. */
  readonly words: string;
}

export interface ThingData {
  readonly id: number;
  readonly room: number;
  readonly line: number;
  readonly kind: KindName;
  readonly name: string;
  readonly hidden: boolean;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** One picture, or several for an animation. */
  readonly pictures: readonly string[];
  /** Pictures a second, or null for one in each update. */
  readonly speed: number | null;
  /** The field that is special to its kind: a keypad's code, an angle, a size. */
  readonly setting: string;
  readonly target: number | null;
  readonly message: string;
  readonly effects: readonly Effect[];
  readonly views: readonly View[];
  readonly label: string;
  readonly hint: string | null;
  /** The game is won when this thing becomes active. */
  readonly isWinner: boolean;
}

export interface RoomData {
  readonly name: string;
  readonly file: string;
  readonly background: string;
  readonly introduction: string;
}

export interface Game {
  readonly title: string;
  /** Play starts in the first. */
  readonly rooms: readonly RoomData[];
  readonly things: readonly ThingData[];
  readonly sounds: readonly string[];
  readonly variables: readonly VariableData[];
  /** In order of room and line. */
  readonly rules: readonly RuleLine[];
  /** The picture behind the inventory, if the author has drawn one. */
  readonly tray: string | null;
}

/** The size of the placeholder for a missing picture. */
export const MISSING_PICTURE = { width: 96, height: 64 } as const;

export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index}.`);
  return item;
}
