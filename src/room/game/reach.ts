import type { ThingData } from "./game";
import { type Box, grownBy } from "./geometry";
import { LARGEST_SIZE } from "./kinds";

/** All that a thing can come to cover without being moved. */
export function farthestReachOf(thing: ThingData): Box {
  const { kind, width, height } = thing;
  const [zoom, diagonal] = [LARGEST_SIZE / 100, Math.hypot(width, height)];
  const [across, down] =
    kind === "zoom"
      ? [zoom * width, zoom * height]
      : kind === "rotate"
        ? [diagonal, diagonal]
        : [width, height];
  return grownBy(thing, { width: (across - width) / 2, height: (down - height) / 2 });
}
