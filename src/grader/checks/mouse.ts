/** The mouse during one frame. */
export interface Mouse {
  readonly x: number;
  readonly y: number;
  readonly pressed: boolean;
}

export type Spot = readonly [x: number, y: number];

export const up = (x: number, y: number): Mouse => ({ x, y, pressed: false });
export const down = (x: number, y: number): Mouse => ({ x, y, pressed: true });

/** A frame with the mouse out of the way. */
export const IDLE: Mouse = up(790, 5);

export function click(x: number, y: number): Mouse[] {
  return [up(x, y), down(x, y), up(x, y)];
}

/** The mouse is still on the press and release frames, where the assignment allows two readings. */
export function drag(from: Spot, ...path: Spot[]): Mouse[] {
  const end = path.at(-1) ?? from;
  return [up(...from), down(...from), ...path.map((spot) => down(...spot)), up(...end)];
}
