// A game as plain data. Things and rooms refer to each other by their index in the game.
import type { Effect, Slot } from "./effects";
import type { Box, Size } from "./geometry";
import type { KindName } from "./kinds";
import type { Puzzle } from "./puzzle";

/** Of a game with no shape: line. */
export const USUAL_SIZE: Size = { width: 800, height: 600 };
/** Of the strip below the room where items are carried. */
export const TRAY_HEIGHT = 72;
export const ALL_HINTS = 3;
/** The names of two endings that no effect needs to name. */
export const USUAL_ENDING = "win";
export const OUT_OF_TIME = "time";

/** Every point of a room that can be pressed, edges included. */
export function pressableIn({ size }: Pick<Game, "size">): Box {
  return { x: 0, y: 0, width: size.width - 1, height: size.height - 1 };
}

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

/** An on: line; with the trigger "change", a when: line; with "say", an option: line. */
export interface RuleLine extends Written {
  readonly trigger: "click" | "drop" | "change" | "say";
  /** What the player says, in an option. */
  readonly words?: string;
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

/** What opens over the room when a thing's own line acts, or a carried item is clicked. */
export interface CloseUp {
  readonly picture: string | null;
  /** Where the picture lies in the room. */
  readonly box: Box;
  /** The picture in words. */
  readonly words: string;
  readonly paragraphs: readonly string[];
  /** If it holds things, it is a room of the game. Otherwise it changes nothing. */
  readonly room: number | null;
}

/** Colours as #rrggbb: the ground, the text, and what is picked out. */
export interface Palette {
  readonly paper: string;
  readonly ink: string;
  readonly accent: string;
}

export interface Ending extends Written {
  readonly name: string;
  readonly picture: string | null;
  readonly words: string;
}

export interface ThingData {
  readonly id: number;
  /** A close-up's room, if it lies in one. */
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
  readonly drawn: "as it is" | "resized" | "not at all";
  /** Pictures a second, or null for one in each update. */
  readonly speed: number | null;
  /** The field that is special to its kind: a keypad's code, an angle, a size, a puzzle's solution. */
  readonly setting: string;
  readonly puzzle: Puzzle | null;
  /** What its panel asks, and says to a wrong answer. */
  readonly question: string | null;
  readonly wrong: string | null;
  readonly closeUp: CloseUp | null;
  /** What its panel or its note wears. */
  readonly panel?: { readonly picture: string | null; readonly palette: Palette | null };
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
  readonly music: string | null;
  /** For a close-up: its thing, where its background lies, and the picture that dims what is behind. */
  readonly closeUp: { readonly of: number; readonly box: Box; readonly veil: string } | null;
}

export interface Game {
  readonly title: string;
  /** The author's name for the game, which outlasts a new title. */
  readonly id: string | null;
  readonly language: string | null;
  /** `stops` if running out ends the game. */
  readonly time: { readonly seconds: number; readonly stops: boolean } | null;
  /** How many steps of each hint are given. */
  readonly hints: number;
  readonly size: Size;
  /** The title card. */
  readonly opening: { readonly picture: string | null; readonly words: string } | null;
  readonly palette: Palette | null;
  readonly endings: readonly Ending[];
  /** Play starts in the first. Close-ups come after the rooms that are files. */
  readonly rooms: readonly RoomData[];
  readonly things: readonly ThingData[];
  readonly sounds: readonly string[];
  readonly variables: readonly VariableData[];
  /** In order of room and line. */
  readonly rules: readonly RuleLine[];
  /** The picture behind the inventory, if the author has drawn one. */
  readonly tray: string | null;
}

/** The room itself, then the one that it is a close-up in, and so on outwards. */
export function roomsAround({ rooms, things }: Game, room: number): number[] {
  const around = [room];
  for (let inner; (inner = at(rooms, room).closeUp);)
    around.push((room = at(things, inner.of).room));
  return around;
}

/** The size of the placeholder for a missing picture. */
export const MISSING_PICTURE = { width: 96, height: 64 } as const;

export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index}.`);
  return item;
}
