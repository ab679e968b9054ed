import { CLICK_SLACK } from "../adventure/play/Move";
import { clamp, type Point, type Size } from "../room/game/geometry";
import { cursorAt, FINGER_REACH, type Hotspot, snapToHotspot } from "./hotspots";
import type { PointerQueue } from "./PointerQueue";

export interface PointerTarget {
  readonly canvas: HTMLCanvasElement;
  size(): Size;
  hotspots(): readonly Hotspot[];
  /** Is called whenever the queue has something new. */
  wake(): void;
}

interface Gesture {
  readonly pointerId: number;
  /** From the finger to the point that it was taken to mean. */
  readonly offset: Point;
}

const NO_OFFSET: Point = { x: 0, y: 0 };

/** Feeds the primary pointer's main button into `queue`, in the room's own pixels. */
export function watchPointer(target: PointerTarget, queue: PointerQueue): void {
  const { canvas } = target;
  let gesture: Gesture | null = null;

  /** Clamped, so that nothing can be dragged out of reach. */
  function roomPoint(event: PointerEvent, offset: Point): Point {
    const box = canvas.getBoundingClientRect();
    const { width, height } = target.size();
    const x = Math.floor(((event.clientX - box.left) * width) / box.width) + offset.x;
    const y = Math.floor(((event.clientY - box.top) * height) / box.height) + offset.y;
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  }

  function press(event: PointerEvent): void {
    const touched = roomPoint(event, NO_OFFSET);
    const reach = (FINGER_REACH * target.size().width) / canvas.getBoundingClientRect().width;
    const meant =
      event.pointerType === "touch" ? snapToHotspot(target.hotspots(), touched, reach) : touched;
    const offset = { x: meant.x - touched.x, y: meant.y - touched.y };
    gesture = { pointerId: event.pointerId, offset };
    canvas.setPointerCapture(event.pointerId);
    canvas.classList.toggle("grabbing", cursorAt(target.hotspots(), meant) === "grab");
    queue.press(meant);
    target.wake();
  }

  function release(point: Point): void {
    gesture = null;
    canvas.classList.remove("grabbing");
    queue.release(point);
    target.wake();
  }

  function follow(event: PointerEvent): void {
    if (gesture === null) {
      if (!event.isPrimary) return;
      queue.move(roomPoint(event, NO_OFFSET));
      target.wake();
    } else if (event.pointerId === gesture.pointerId) {
      const point = roomPoint(event, gesture.offset);
      // Letting go of the main button while another is held arrives as a move.
      if (event.type === "pointerup" || (event.buttons & 1) === 0) return release(point);
      queue.move(point);
      target.wake();
    }
  }

  function abandon(event: Event): void {
    if (gesture === null) return;
    if (event instanceof PointerEvent && event.pointerId !== gesture.pointerId) return;
    release(queue.latest);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.isPrimary && event.button === 0 && gesture === null) press(event);
  });
  guardDoubleClicks(canvas, queue);
  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("pointerup", follow);
  canvas.addEventListener("pointercancel", abandon);
  canvas.addEventListener("lostpointercapture", abandon);
  window.addEventListener("blur", abandon);
  // Chromium moves a touch onto the nearest element that hears clicks, such as the caption.
  canvas.addEventListener("click", () => {});
  // A tap is followed by a click, which would land on whatever the tap has opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // A finger that rests before it drags would otherwise open the browser's menu.
  canvas.addEventListener("contextmenu", (event) => {
    if (gesture !== null) event.preventDefault();
  });
}

/**
 * The second click of a double-click must not act on what the first has brought under the pointer.
 * Within the room only the game can tell. A panel that has opened or closed is dealt with here.
 */
function guardDoubleClicks(canvas: HTMLCanvasElement, queue: PointerQueue): void {
  let beganInRoom = false;
  let first: MouseEvent | null = null;
  // WebKit counts a drag and the next press from the same spot as a double-click.
  window.addEventListener(
    "mouseup",
    ({ clientX, clientY }) => {
      if (first && Math.hypot(clientX - first.clientX, clientY - first.clientY) > CLICK_SLACK)
        first = null;
    },
    true,
  );
  // A pointerdown does not count clicks, but the mousedown that follows it at once does.
  function guard(event: MouseEvent): void {
    const isInRoom = event.target === canvas;
    if (event.detail === 1 && event.type === "mousedown") [first, beganInRoom] = [event, isInRoom];
    if (first === null || event.detail !== 2 || event.button !== 0) return;
    if (isInRoom && event.type === "mousedown") {
      if (beganInRoom) queue.markSecondClick();
      else queue.retract();
    } else if (!isInRoom && beganInRoom) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  window.addEventListener("mousedown", guard, true);
  window.addEventListener("click", guard, true);
}
