import type { Direction } from "../../maze/grid";

const KEYS: Readonly<Record<string, Direction>> = {
  arrowup: "up",
  arrowleft: "left",
  arrowdown: "down",
  arrowright: "right",
  w: "up",
  a: "left",
  s: "down",
  d: "right",
};
const SWIPE_PIXELS = 18;

/** WASD by place on the keyboard, so that it works in any layout; or else by letter. */
export function directionOf({ code, key }: KeyboardEvent): Direction | undefined {
  return KEYS[code.replace("Key", "").toLowerCase()] ?? KEYS[key.toLowerCase()];
}

/** A finger may stay down and change direction. */
export function watchSwipes(
  area: HTMLElement,
  onSwipe: (direction: Direction, time: number) => void,
): void {
  let anchor: PointerEvent | null = null;
  area.addEventListener("pointerdown", (event) => {
    if (event.button === 0) anchor = event;
  });
  area.addEventListener("pointermove", (event) => {
    if (event.pointerId !== anchor?.pointerId || event.buttons === 0) return;
    const [dx, dy] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    anchor = event;
    const isAcross = Math.abs(dx) > Math.abs(dy);
    onSwipe(isAcross ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down", event.timeStamp);
  });
}
