import { oneLine } from "../oneLine";
import type { Drawing, Transcript } from "./Transcript";

/** One frame. `drawn` holds places in `Footage.drawings`, because most frames are much alike. */
export interface Shot {
  readonly drawn: readonly number[];
  readonly called: readonly string[];
  readonly returned: readonly string[];
  readonly printed: readonly string[];
}

/** The frames of a trial, as plain data of a bounded size. */
export interface Footage {
  /** How many frames were left out before the first shot. */
  readonly skipped: number;
  readonly shots: readonly Shot[];
  readonly drawings: readonly Drawing[];
}

const MOST_CHARACTERS = 60_000;
const MOST_DRAWINGS_IN_A_SHOT = 40;
const MOST_LINES_IN_A_SHOT = 6;
const LONGEST_LINE = 120;

const short = (text: string): string => oneLine(text.slice(0, LONGEST_LINE));
const few = (lines: readonly string[]): string[] => lines.slice(0, MOST_LINES_IN_A_SHOT).map(short);

/** If not all frames fit, the last ones are kept: the trial ended where it went wrong. */
export function footageOf({ frames }: Transcript, room: number = MOST_CHARACTERS): Footage {
  const shots: Shot[] = [];
  const places = new Map<string, number>();

  function placeOf(drawing: Drawing): number {
    const text = JSON.stringify({ ...drawing, name: short(drawing.name) });
    if (places.has(text)) return places.get(text) ?? 0;
    room -= text.length;
    return places.set(text, places.size).size - 1;
  }

  for (const { drawn, called, returned, printed } of frames.toReversed()) {
    if (room <= 0) break;
    const shot = {
      drawn: drawn.slice(0, MOST_DRAWINGS_IN_A_SHOT).map(placeOf),
      called: few(called),
      returned: few(returned),
      printed: few(printed),
    };
    room -= JSON.stringify(shot).length;
    shots.unshift(shot);
  }
  const drawings = [...places.keys()].map((text) => JSON.parse(text) as Drawing);
  return { skipped: frames.length - shots.length, shots, drawings };
}
