import type p5 from "p5";
import { CELL } from "../../../maze/grid";
import type { Runner } from "../../../maze/Runner";
import { t } from "../../../words/words";
import { loadPictures } from "../../loadPictures";
import { fitCanvas, startP5 } from "../../startP5";
import { type MazeView, svgUrl } from "../mazeGame";
import { ALL_SPRITES } from "./art";
import "./capMan.css";
import { Painter, SPRITE_SIZE } from "./Painter";

const WIDEST_CANVAS = 2048;

/** A p5 canvas as fine as the screen, which draws when the arcade asks it to. */
export class CanvasView implements MazeView {
  private p: p5 | null = null;
  private runner: Runner | null = null;
  private isRemoved: boolean = false;
  private screenPixels: number = 1;
  private readonly observer: ResizeObserver;

  constructor(parent: HTMLElement) {
    this.observer = new ResizeObserver(() => {
      this.screenPixels =
        Math.min(Math.round(parent.clientWidth * devicePixelRatio), WIDEST_CANVAS) || 1;
      this.p?.redraw();
    });
    this.observer.observe(parent);
    const sprites = ALL_SPRITES.map((svg) => ({
      name: svg,
      url: svgUrl(svg),
      width: SPRITE_SIZE,
      height: SPRITE_SIZE,
    }));
    void loadPictures(sprites, console.error).then((pictures) =>
      startP5(parent, t("maze-canvas"), (p) => {
        const painter = new Painter(p, pictures);
        p.noLoop();
        p.draw = () => this.paint(p, painter);
        this.p = p;
        if (this.isRemoved) this.remove();
      }),
    );
  }

  draw(runner: Runner): void {
    this.runner = runner;
    this.p?.redraw();
  }

  remove(): void {
    this.isRemoved = true;
    this.observer.disconnect();
    this.p?.remove();
  }

  private paint(p: p5, painter: Painter): void {
    if (this.runner === null) return;
    const { cells } = this.runner.maze.level.board;
    const size = { width: cells.width * CELL, height: cells.height * CELL };
    fitCanvas(p, size, this.screenPixels / size.width);
    painter.paint(this.runner);
  }
}
