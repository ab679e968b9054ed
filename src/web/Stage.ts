import type p5 from "p5";
import { clamp } from "../room/game/geometry";
import { t } from "../words/words";
import { element } from "./dom";
import { cursorAt, type Hotspot } from "./hotspots";
import type { P5Applet } from "./P5Applet";
import { p5Pen, type Pen, plainPen } from "./pens";
import { PointerQueue, type PointerState } from "./PointerQueue";
import { withP5 } from "./startP5";
import { watchPointer } from "./watchPointer";

/** One run of a game, as the stage sees it. */
export interface Playthrough {
  draw(): void;
  afterPaint?(): void;
  hotspots(): readonly Hotspot[];
  isWon(): boolean;
  /** Milliseconds until the picture changes by itself, or null if it never does. */
  nextChangeIn(): number | null;
}

export interface StageListener {
  onPainted(playthrough: Playthrough): void;
  onError(error: unknown): void;
}

const WIDEST_CANVAS = 4096;
const SHORTEST_SLEEP_MS = 17;

const nextShowing = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/**
 * Runs a playthrough on a p5 canvas, drawing only when something may have changed. The game can be
 * seen and played before p5 is loaded, on the canvas that p5 then takes over.
 */
export class Stage {
  private readonly queue: PointerQueue = new PointerQueue();
  readonly canvas: HTMLCanvasElement = element("canvas", {
    role: "img",
    "aria-label": t("the-room"),
  });
  private pen: Pen = plainPen(this.canvas);
  private redraw: () => void = () => this.draw();
  /** Is set while p5 waits to take over. */
  private handOver: (() => void) | null = null;
  private playthrough: Playthrough | null = null;
  private density: number = 0;
  private alarm: number = 0;
  /** No frame is asked for before `start`, so that none holds up the glimpse. */
  private isFrameRequested: boolean = true;

  constructor(
    parent: HTMLElement,
    private readonly applet: P5Applet,
    private readonly listener: StageListener,
  ) {
    const { canvas } = this;
    parent.append(canvas);
    const wake = (): void => this.wake();
    const hotspots = (): readonly Hotspot[] => this.playthrough?.hotspots() ?? [];
    watchPointer({ canvas, size: () => applet.roomSize, hotspots, wake }, this.queue);
    // Zooming, or moving to another screen, changes the density but perhaps not the CSS size.
    window.addEventListener("resize", wake);
    new ResizeObserver(() => {
      if (this.wantedDensity() !== this.density) wake();
    }).observe(canvas);
  }

  /** Paints the room and does nothing else, as soon as it can. Resolves when that is on the screen. */
  async glimpse(): Promise<void> {
    this.guarded(() => this.step(this.queue.latest));
    await this.applet.prepare();
    if (this.playthrough !== null) this.guarded(() => this.paint());
    await nextShowing();
  }

  /** Answers the presses made so far, and sends for p5 once the outcome is on the screen. */
  async start(): Promise<void> {
    this.isFrameRequested = false;
    this.draw();
    await nextShowing();
    withP5((P5) => {
      this.handOver = () => this.startSketch(P5);
      this.wake();
    });
  }

  /** Starts a playthrough in place of the current one. `create` runs its settings and setup. */
  play(create: () => Playthrough): void {
    this.guarded(() => {
      this.queue.release(this.queue.latest);
      this.queue.take();
      const playthrough = create();
      const { width, height } = this.applet.roomSize;
      this.canvas
        .closest<HTMLElement>(".game")
        ?.style.setProperty("--aspect", String(width / height));
      this.playthrough = playthrough;
      // The first draw() shows the hidden things too, so it is never painted.
      this.step(this.queue.latest);
    });
  }

  /** Leaves the last picture standing, until the next `play`. */
  stop(): void {
    this.playthrough = null;
  }

  /** Asks for a frame. p5's own loop is not used: it drops frames on fast screens. */
  wake(): void {
    if (this.isFrameRequested) return;
    this.isFrameRequested = true;
    requestAnimationFrame(() => {
      this.isFrameRequested = false;
      // p5 moves the canvas, which would end a drag.
      if (this.handOver !== null && !this.queue.latest.pressed) this.handOver();
      else this.redraw();
    });
  }

  private startSketch(P5: typeof p5): void {
    const { canvas } = this;
    const { parentElement, nextSibling } = canvas;
    this.handOver = null;
    const sketch = (p: p5): void => {
      p.setup = () => {
        p.createCanvas(1, 1, canvas);
        parentElement?.insertBefore(canvas, nextSibling);
        p.noLoop();
        this.pen = p5Pen(p);
        this.redraw = () => p.redraw();
        // Setting up has emptied the canvas, and a game that has stopped draws no more.
        if (this.playthrough === null && this.density > 0) this.guarded(() => this.paint());
      };
      p.draw = () => this.draw();
    };
    new P5(sketch, parentElement ?? undefined);
  }

  private draw(): void {
    this.guarded(() => this.frame());
  }

  private frame(): void {
    const { playthrough } = this;
    if (playthrough === null) return;
    for (const state of this.queue.take()) this.step(state);
    // Things are drawn before they move or go, so the outcome shows only in one more draw().
    this.step(this.queue.latest);
    const preparing = this.applet.prepare();
    // The last picture stands for the few milliseconds that a room's photo takes to decode.
    if (preparing !== null) return void preparing.then(() => this.wake());
    this.paint();
    this.canvas.style.cursor = cursorAt(playthrough.hotspots(), this.queue.latest);
    playthrough.afterPaint?.();
    this.listener.onPainted(playthrough);
    clearTimeout(this.alarm);
    const wait = playthrough.nextChangeIn();
    if (wait !== null && wait < SHORTEST_SLEEP_MS) this.wake();
    else if (wait !== null) this.alarm = window.setTimeout(() => this.wake(), wait);
  }

  private paint(): void {
    this.density = this.wantedDensity();
    this.applet.paint(this.pen, this.density);
  }

  private step(state: PointerState): void {
    this.applet.beginFrame(state);
    this.playthrough?.draw();
  }

  private wantedDensity(): number {
    const screenPixels = Math.round(this.canvas.clientWidth * window.devicePixelRatio);
    return clamp(screenPixels, 1, WIDEST_CANVAS) / this.applet.roomSize.width;
  }

  /** p5 stops without a word when draw() throws. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.playthrough = null;
      this.listener.onError(error);
    }
  }
}
