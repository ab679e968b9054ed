import type { PImage } from "../core/processing";
import type { Thing } from "../core/Thing";
import { type Game, ROOM_HEIGHT, ROOM_WIDTH } from "../room/game/game";
import type { Point } from "../room/game/geometry";
import { roleOf } from "../room/game/kinds";
import type { CarriedThing } from "./CarriedThing";
import type { Lens } from "./Lens";

const TRAY_HEIGHT = 72;
const WIDEST_SLOT = 88;

/** The strip below the room where items are carried. A game with no items has none. */
export class Inventory {
  readonly height: number;
  /** In the order in which they were taken. */
  items: CarriedThing[] = [];
  private readonly tray: PImage | null;

  constructor(
    game: Game,
    private readonly lens: Lens,
  ) {
    this.height = game.things.some((thing) => roleOf(thing) === "item") ? TRAY_HEIGHT : 0;
    this.tray = game.tray === null ? null : lens.loadPicture(game.tray);
  }

  covers({ y }: Point): boolean {
    return this.height > 0 && y >= ROOM_HEIGHT;
  }

  has(thing: Thing): boolean {
    return this.items.includes(thing as CarriedThing);
  }

  /** Returns false if it was carried already. */
  add(item: CarriedThing): boolean {
    return !this.has(item) && this.items.push(item) > 0;
  }

  /** Draws the tray and updates the items, the one in hand last, so that it is in front. */
  draw(thingsInRoom: Thing[]): void {
    if (this.tray !== null) this.lens.image(this.tray, 0, ROOM_HEIGHT);
    for (const item of this.items.toSorted((a, b) => Number(a.isHeld) - Number(b.isHeld))) {
      item.update()?.act(thingsInRoom);
    }
  }

  /** Lets go of items that are used up, and puts the others in their slots. */
  tidy(): void {
    for (const item of this.items) if (!item.isActive()) item.restIn(null);
    this.items = this.items.filter((item) => item.isActive());
    const width = Math.min(WIDEST_SLOT, ROOM_WIDTH / this.items.length);
    this.items.forEach((item, index) => {
      const [left, right] = [Math.floor(index * width), Math.floor((index + 1) * width)];
      // Edges count as over, so neighbours must not share one.
      if (!item.isHeld)
        item.restIn({ x: left, y: ROOM_HEIGHT, width: right - left - 1, height: this.height });
    });
  }
}
