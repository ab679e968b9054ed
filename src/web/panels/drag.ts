import type { Point } from "../../room/game/geometry";

export interface Drag {
  move(to: Point): void;
  /** With null if the browser has taken the gesture for itself. */
  end(at: Point | null): void;
}

/** In CSS pixels. A press that strays no further is a click. */
const SLACK = 8;
/** Within this of the top or the bottom, a card that is carried scrolls the panel. */
const EDGE = 28;

const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });

function isKeptFromScrolling(press: PointerEvent): boolean {
  const parts = press.composedPath().filter((part) => part instanceof Element);
  return parts.some((part) => getComputedStyle(part).touchAction === "none");
}

/** Calls `begin` when a press on `handle` has become a drag. No click follows one. */
export function onDrag(handle: HTMLElement, begin: (from: Point) => Drag): void {
  let drag: Drag | null = null;
  // Or else Chrome takes a quick drag for a fling, and the next tap for the end of that.
  handle.addEventListener(
    "touchmove",
    (event) => drag && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  handle.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary || press.button !== 0) return;
    const from = pointOf(press);
    const listening = new AbortController();
    const mayScroll = press.pointerType !== "mouse" && !isKeptFromScrolling(press);

    function follow(event: PointerEvent): void {
      if (event.pointerId !== press.pointerId) return;
      const to = pointOf(event);
      if (event.type === "pointermove") {
        const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
        const isScroll = mayScroll && down > across;
        if (Math.hypot(across, down) > SLACK && !isScroll) drag ??= begin(from);
        return drag?.move(to);
      }
      listening.abort();
      if (drag !== null) swallowClick();
      drag?.end(event.type === "pointerup" ? to : null);
      drag = null;
    }
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      window.addEventListener(type, follow, { signal: listening.signal });
  });
}

/** A finger's drag is followed by none, so the wait ends with the next press or key. */
function swallowClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener("click", (event) => event.detail > 0 && event.stopPropagation(), options);
  for (const type of ["click", "pointerdown", "keydown"])
    window.addEventListener(type, () => listening.abort(), options);
}

/** A drag in which a copy of the card follows the pointer. */
export function carrying(card: HTMLElement, from: Point, drag: Drag): Drag {
  const { x, y, width, height } = card.getBoundingClientRect();
  const scroller = card.closest(".scroller");
  const copy = card.cloneNode(true) as HTMLElement;
  copy.classList.add("carried");
  copy.inert = true;
  copy.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  card.closest("dialog")?.append(copy);
  let pointer = from;
  let frame = requestAnimationFrame(function scroll() {
    frame = requestAnimationFrame(scroll);
    if (scroller === null) return;
    const { top, bottom } = scroller.getBoundingClientRect();
    const before = scroller.scrollTop;
    const beyond = Math.max(pointer.y - bottom + EDGE, 0) + Math.min(pointer.y - top - EDGE, 0);
    scroller.scrollTop += beyond / 4;
    if (scroller.scrollTop !== before) drag.move(pointer);
  });
  return {
    move(to) {
      pointer = to;
      copy.style.translate = `${to.x - from.x}px ${to.y - from.y}px`;
      drag.move(to);
    },
    end(at) {
      cancelAnimationFrame(frame);
      copy.remove();
      drag.end(at);
    },
  };
}
