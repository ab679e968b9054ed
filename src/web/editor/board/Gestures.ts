import { placeThing, removeThings } from "../../../project/edits/things";
import type { ThingData } from "../../../room/game/game";
import type { Box, Point } from "../../../room/game/geometry";
import type { Reading } from "../../../room/readGame";
import { addArea } from "../addToRoom";
import type { Workbench } from "../Workbench";
import type { Board } from "./Board";
import { moved, resized, SMALLEST_SIDE, spanned } from "./boxes";

/** A change that is not yet in the text. It is written when the pointer or the key is let go. */
interface Gesture {
  /** With none, an area is being drawn. */
  readonly thing: ThingData | undefined;
  /** After an edit, the thing may be another. */
  readonly reading: Reading;
  readonly grip?: Point;
  readonly corner?: Point | undefined;
  box: Box | null;
}

export interface GestureListener {
  /** Tells where the box is now; null at the end. */
  onBox(box: Box | null): void;
  /** The author wants the selected thing's form. */
  onOpen(): void;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LONG_STEP = 10;
/** A press that strays less than this, in the room's pixels, is a click. */
const WOBBLE = { mouse: 3, finger: 10 };

/** Selects, moves and resizes the board's things, and draws areas, by pointer or keyboard. */
export class Gestures {
  private gesture: Gesture | null = null;

  constructor(
    private readonly bench: Workbench,
    private readonly board: Board,
    private readonly listener: GestureListener,
  ) {
    const { root } = board;
    root.addEventListener("pointerdown", (event) => this.grab(event));
    root.addEventListener("pointermove", (event) => this.drag(event));
    root.addEventListener("pointerup", ({ isPrimary }) => isPrimary && this.finish());
    root.addEventListener("pointercancel", () => this.cancel());
    // The browser would give the focus to whatever piece lies there after the selection has changed.
    root.addEventListener("mousedown", (event) => event.preventDefault());
    root.addEventListener("keydown", (event) => this.onKey(event));
    root.addEventListener("keyup", ({ key }) => key in ARROWS && this.finish());
    root.addEventListener("focusout", () => this.gesture?.grip === undefined && this.finish());
    // A screen reader clicks with no pointer.
    root.addEventListener(
      "click",
      (event) => event.detail === 0 && this.choose(board.thingOf(event)),
    );
  }

  /** For after the board is shown again: a gesture goes on unless the text has changed under it. */
  resume(): void {
    const { gesture } = this;
    if (gesture?.reading !== this.bench.snapshot.all) this.cancel();
    else if (gesture.box !== null) this.show(gesture, gesture.box);
  }

  private choose(thing: ThingData | undefined): void {
    const { bench } = this;
    const { pointing } = bench;
    if (pointing === null) return bench.select(thing);
    if (thing === undefined) return;
    bench.point(null);
    pointing.onPick(thing);
  }

  private grab(event: PointerEvent): void {
    const { bench, board } = this;
    if (!event.isPrimary || event.button !== 0) return;
    const [pressed, corner] = [board.thingOf(event), board.cornerOf(event)];
    // Leaving a field may rename a thing or the room, and so renumber the game's things, but not this room's.
    const index = bench.snapshot.things.findIndex(({ id }) => id === pressed?.id);
    board.root.focus({ preventScroll: true });
    const thing = corner ? bench.selected : bench.snapshot.things[index];
    if (bench.pointing) return this.choose(thing);
    bench.select(thing);
    board.root.setPointerCapture(event.pointerId);
    this.gesture = {
      thing,
      reading: bench.snapshot.all,
      grip: board.pointOf(event),
      corner,
      box: null,
    };
  }

  private drag(event: PointerEvent): void {
    const { gesture, board } = this;
    if (gesture?.grip === undefined || !event.isPrimary) return;
    const { thing, grip, corner } = gesture;
    const point = board.pointOf(event);
    const by = { x: point.x - grip.x, y: point.y - grip.y };
    const wobble = event.pointerType === "mouse" ? WOBBLE.mouse : WOBBLE.finger;
    if (gesture.box === null && Math.hypot(by.x, by.y) < wobble) return;
    if (thing === undefined) this.show(gesture, spanned(grip, point, board.size));
    else if (corner === undefined) this.show(gesture, moved(thing, by, board.size));
    else
      this.show(
        gesture,
        resized(thing, corner, by, thing.drawn !== "not at all" && !event.shiftKey),
      );
  }

  private onKey(event: KeyboardEvent): void {
    const { bench, board } = this;
    const { key } = event;
    const thing = board.thingOf(event);
    const arrow = ARROWS[key];
    const turn = Number(key === "PageDown") - Number(key === "PageUp");
    if (event.ctrlKey || event.metaKey) return;
    if (turn !== 0) {
      const { things } = board;
      const next = things.at((things.findIndex((each) => each === thing) + turn) % things.length);
      if (bench.pointing) board.focus(next);
      else bench.select(next);
    } else if (key === "Escape" && this.gesture !== null) this.cancel();
    else if (thing === undefined || bench.pointing) return;
    else if (arrow !== undefined) this.nudge(thing, arrow, event);
    else if (key === "Enter" && thing === bench.selected) this.listener.onOpen();
    else if (key === "Delete" || key === "Backspace") {
      if (!event.repeat) removeThings(bench.project, [thing]);
      bench.select(undefined);
    } else return;
    event.preventDefault();
  }

  /** With Alt, it resizes. */
  private nudge(thing: ThingData, arrow: Point, { shiftKey, altKey }: KeyboardEvent): void {
    const { bench, board } = this;
    const gesture = (this.gesture ??= { thing, reading: bench.snapshot.all, box: null });
    const [box, step] = [gesture.box ?? thing, shiftKey ? LONG_STEP : 1];
    const by = { x: arrow.x * step, y: arrow.y * step };
    if (bench.selected !== thing) bench.select(thing);
    gesture.box = altKey ? resized(box, { x: 1, y: 1 }, by, false) : moved(box, by, board.size);
    if (bench.selected === thing) this.show(gesture, gesture.box);
  }

  private show(gesture: Gesture, box: Box): void {
    gesture.box = box;
    this.board.preview(box, gesture.thing === undefined);
    this.listener.onBox(box);
  }

  private finish(): void {
    const { bench, gesture } = this;
    this.cancel();
    if (!gesture?.box || gesture.reading !== bench.snapshot.all) return;
    const { thing, box } = gesture;
    if (thing === undefined) {
      if (Math.min(box.width, box.height) >= SMALLEST_SIDE) addArea(bench, box);
    } else if (!placeThing(bench.project, thing, box))
      bench.notify(`Mend the numbers on line ${thing.line} first.`);
  }

  private cancel(): void {
    if (this.gesture === null) return;
    this.gesture = null;
    this.board.endPreview();
    this.listener.onBox(null);
  }
}
