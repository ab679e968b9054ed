import { clamp, type Point } from "../../room/game/geometry";
import { t } from "../../words/words";
import type { GamePage } from "./GamePage";
import { hasStrayed } from "./sights";
import { tool } from "./tool";

const BUTTON_ZOOM = 2;
const MOST_ZOOM = 4;
/** In CSS pixels. A drag that comes this near the edge of the view moves the view. */
const EDGE = 32;

/** Enlarges the room, by a button or a pinch. A drag that has nothing to carry then moves the view. */
export class Zoom {
  readonly button: HTMLButtonElement = tool(t("zoom"), "zoom", () =>
    this.zoomTo(this.zoom > 1 ? 1 : BUTTON_ZOOM),
  );
  private zoom: number = 1;
  /** Those that are down, by their ids. */
  private readonly pointers = new Map<number, Point>();
  /** What the first of them has come down on. */
  private use: string = "default";
  private isSteering: boolean = false;
  /** A touch on a thing, which is kept from it until it proves to be a tap. */
  private withheld: PointerEvent | null = null;

  /** `cursorAt` tells what a press at a point of the window would do, as a CSS cursor. */
  constructor(
    private readonly page: GamePage,
    private readonly cursorAt: (point: Point) => string,
  ) {
    const { lens } = page;
    this.button.ariaPressed = "false";
    lens.addEventListener("pointerdown", (event) => this.press(event), true);
    lens.addEventListener("pointermove", (event) => this.follow(event), true);
    for (const type of ["pointerup", "pointercancel"] as const)
      lens.addEventListener(type, (event) => this.release(event), true);
    // A window of another shape may have no button for zooming out.
    new ResizeObserver(() => this.button.offsetParent ?? this.reset()).observe(page.root);
  }

  /** What was at `from` in the window comes to lie at `to`. Both are the view's centre unless given. */
  zoomTo(zoom: number, from: Point = this.centre(), to?: Point): void {
    const { lens, room, root } = this.page;
    const before = room.getBoundingClientRect();
    this.zoom = clamp(zoom, 1, MOST_ZOOM);
    root.style.setProperty("--zoom", String(this.zoom));
    this.button.ariaPressed = String(this.zoom > 1);
    const after = room.getBoundingClientRect();
    const growth = after.width / before.width;
    const { x, y } = to ?? this.centre();
    lens.scrollBy(
      after.x + (from.x - before.x) * growth - x,
      after.y + (from.y - before.y) * growth - y,
    );
  }

  reset(): void {
    if (this.zoom > 1) this.zoomTo(1);
  }

  private centre(): Point {
    const { x, y, width, height } = this.page.lens.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  private press(event: PointerEvent): void {
    const { x, y, isPrimary, pointerId, target } = event;
    if (!(target instanceof HTMLCanvasElement) || this.button.offsetParent === null) return;
    // A withheld touch that `release` sends again is for the room.
    if (!event.isTrusted) return;
    if (isPrimary) {
      this.pointers.clear();
      this.use = this.cursorAt({ x, y });
    }
    // A second finger must not upset a drag.
    if (!isPrimary && this.use === "grab") return;
    this.pointers.set(pointerId, { x, y });
    const isOnThing = isPrimary && this.use === "pointer" && event.pointerType === "touch";
    this.withheld = this.zoom > 1 && isOnThing ? event : null;
    this.isSteering = !isPrimary || (this.zoom > 1 && (this.use === "default" || isOnThing));
    if (!this.isSteering) return;
    event.stopPropagation();
    target.setPointerCapture(pointerId);
  }

  private follow(event: PointerEvent): void {
    const { pointers, page } = this;
    const [from, to] = [pointers.get(event.pointerId), { x: event.x, y: event.y }];
    if (from === undefined) return;
    pointers.set(event.pointerId, to);
    if (!this.isSteering) return this.use === "grab" ? this.keepInView(to) : undefined;
    event.stopPropagation();
    if (this.withheld !== null && !hasStrayed(this.withheld, to)) return;
    this.withheld = null;
    const other = [...pointers.values()].find((point) => point !== to);
    if (other === undefined) return page.lens.scrollBy(from.x - to.x, from.y - to.y);
    const span = ({ x, y }: Point): number => Math.hypot(x - other.x, y - other.y) || 1;
    this.zoomTo((this.zoom * span(to)) / span(from), middle(from, other), middle(to, other));
  }

  private release({ pointerId, type, target }: PointerEvent): void {
    const { withheld } = this;
    this.pointers.delete(pointerId);
    this.withheld = null;
    if (withheld !== null && type === "pointerup")
      target?.dispatchEvent(new PointerEvent(withheld.type, withheld));
  }

  private keepInView({ x, y }: Point): void {
    const { lens } = this.page;
    const { left, right, top, bottom } = lens.getBoundingClientRect();
    lens.scrollBy(x - clamp(x, left + EDGE, right - EDGE), y - clamp(y, top + EDGE, bottom - EDGE));
  }
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
