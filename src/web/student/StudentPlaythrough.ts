import type { EscapeRoom } from "../../core/EscapeRoom";
import type { Hotspot } from "../hotspots";
import type { P5Applet } from "../P5Applet";
import type { Playthrough } from "../Stage";

/** Follows an EscapeRoom from outside: all that it knows is which pictures were drawn where. */
export class StudentPlaythrough implements Playthrough {
  private frames: number = 0;
  private hasWinnerAppeared: boolean = false;

  /** `uses` tells, by name, which things are clicked and which are dragged. */
  constructor(
    private readonly room: Pick<EscapeRoom, "settings" | "setup" | "draw">,
    private readonly applet: P5Applet,
    private readonly uses: ReadonlyMap<string, Hotspot["use"]>,
  ) {
    room.settings();
    room.setup();
  }

  draw(): void {
    this.room.draw();
    // The first frame draws inactive things too.
    if (++this.frames === 1) return;
    this.hasWinnerAppeared ||= this.applet.scene.some(({ picture }) => picture.name === "winner");
  }

  hotspots(): Hotspot[] {
    return this.applet.scene.flatMap(({ picture: { name, width, height }, x, y }) => {
      const use = this.uses.get(name);
      return use === undefined ? [] : [{ box: { x, y, width, height }, use }];
    });
  }

  isWon(): boolean {
    return this.hasWinnerAppeared;
  }

  /** A student's classes may animate, or take several frames to settle. */
  nextChangeIn(): number {
    return 0;
  }
}
