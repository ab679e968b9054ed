import type { PImage } from "../core/processing";
import { at } from "../room/game/game";
import type { Look } from "./Lens";
import type { PlacedClass, PlacedThing } from "./placed";

/** Makes a subclass that cycles through numbered pictures, if the thing has more than one. */
export function animated<Rest extends unknown[], T>(
  Base: PlacedClass<Rest, T>,
): PlacedClass<Rest, T> {
  class Animated extends (Base as PlacedClass<Rest, unknown>) {
    private readonly frames: PImage[] = this.data.pictures
      .slice(1)
      .map((name) => this.world.lens.loadPicture(name));
    private updates: number = 0;

    override look(): Look {
      if (this.frames.length === 0) return super.look();
      const speed = speedOf(this);
      const step = speed === null ? this.updates++ : Math.floor(this.world.host.now() * speed);
      const index = step % (this.frames.length + 1);
      return index === 0 ? super.look() : { ...super.look(), picture: at(this.frames, index - 1) };
    }
  }
  return Animated as unknown as PlacedClass<Rest, T>;
}

/** Pictures a second, or null for one in each update. */
export function speedOf({ data, world }: PlacedThing): number | null {
  return data.speed ?? world.host.updatesPerSecond ?? null;
}
