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

/** Calls `begin` when a press on `handle` has become a drag. No click follows one. */
export function onDrag(handle: HTMLElement, begin: (from: Point) => Drag): void {
  handle.addEventListener("pointerdown", (press) => {
    if (!press.isPrimary || press.button !== 0) return;
    const from = pointOf(press);
    const listening = new AbortController();
    let drag: Drag | null = null;

    function follow(event: PointerEvent): void {
      if (event.pointerId !== press.pointerId) return;
      const to = pointOf(event);
      if (event.type === "pointermove") {
        if (Math.hypot(to.x - from.x, to.y - from.y) > SLACK) drag ??= begin(from);
        return drag?.move(to);
      }
      listening.abort();
      if (drag !== null) swallowClick();
      drag?.end(event.type === "pointerup" ? to : null);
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
