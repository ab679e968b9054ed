import { type Box, overlaps } from "../../room/game/geometry";
import { element } from "../dom";
import type { MessageLog } from "./MessageLog";

/** Places in the window. */
export interface Sights {
  /** The room without its inventory strip. */
  readonly scene: Box;
  readonly things: readonly Box[];
  /** What the latest message speaks of. */
  readonly spoken: readonly Box[];
}

const MARGIN = 8;

/** Holds the latest message under the room. One that is too long for that lies in the scene until the next press. */
export class Caption {
  /** Null if nothing is known of the room, which is then left clear. */
  sights: () => Sights | null = () => null;
  private readonly plate: HTMLElement = element("div", { class: "caption" });
  readonly root: HTMLElement = element("div", { class: "strip" }, this.plate);
  private mayFloat: boolean = true;

  constructor(
    private readonly log: MessageLog,
    private readonly room: HTMLElement,
  ) {
    this.plate.append(log.root);
    log.onChange = () => this.place(true);
    room.addEventListener("pointerdown", () => this.mayFloat && this.place(false));
    new ResizeObserver(() => this.place(this.mayFloat)).observe(this.root);
    document.fonts.addEventListener("loadingdone", () => this.place(this.mayFloat));
  }

  place(mayFloat: boolean): void {
    const { plate, log } = this;
    const isCut = (): boolean => log.root.scrollHeight > log.root.clientHeight + 1;
    this.mayFloat = mayFloat;
    plate.className = "caption";
    plate.style.top = "";
    if (isCut()) plate.classList.add("long");
    if (isCut() && !(mayFloat && this.float())) plate.classList.add("scrolls");
    log.root.scrollTop = 0;
  }

  /** Returns false if no place in the scene will do. */
  private float(): boolean {
    const { plate, root } = this;
    const sights = !this.room.inert && root.closest("[data-layout=under]") && this.sights();
    if (!sights) return false;
    const { scene, things } = sights;
    plate.classList.add("floats");
    const { x, width, height } = plate.getBoundingClientRect();
    const strip = root.getBoundingClientRect();
    const hasTray = this.room.getBoundingClientRect().height > scene.height + 2;
    // A button would take the press that is meant for a thing.
    const clear = plate.querySelector(".latest button") ? things : sights.spoken;
    const covered = (boxes: readonly Box[], y: number): number =>
      boxes.filter((box) => overlaps(box, { x, y, width, height })).length;
    const low = (hasTray ? scene.y + scene.height : strip.bottom) - height - MARGIN;
    const [y] = [low, scene.y + MARGIN]
      .filter((top) => height < scene.height && covered(clear, top) === 0)
      .sort((a, b) => covered(things, a) - covered(things, b));
    if (y === undefined) plate.classList.remove("floats");
    else plate.style.top = `${y - strip.top}px`;
    return y !== undefined;
  }
}
