/** The mouse during one frame. */
export type Mouse = readonly [x: number, y: number, button: "up" | "down"];

export type Spot = readonly [x: number, y: number];

export const up = (x: number, y: number): Mouse => [x, y, "up"];
export const down = (x: number, y: number): Mouse => [x, y, "down"];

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

const GENTLE_PIXELS = 10;

/** A drag so slow that the mouse never leaves the thing. */
export function gentleDrag(from: Spot, to: Spot): Mouse[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.ceil(Math.hypot(dx, dy) / GENTLE_PIXELS);
  const path = Array.from({ length }, (_, index): Spot => {
    const part = (index + 1) / length;
    return [Math.round(from[0] + dx * part), Math.round(from[1] + dy * part)];
  });
  return drag(from, ...path);
}
