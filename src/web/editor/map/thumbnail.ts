import { h, type JSX } from "preact";
import { at, type ThingData } from "../../../room/game/game";
import type { Box } from "../../../room/game/geometry";
import type { Reading } from "../../../room/readGame";
import { pictureUrl } from "../media/pictureUrl";

const MOST_THINGS = 20;

/** Makes a small picture of any room, as the game starts. */
export function thumbnailsOf({ game, pictures }: Reading): (room: number) => JSX.Element {
  const { size, rooms, things } = game;
  const byName = new Map(pictures.map((picture) => [picture.name, picture]));
  const seen = rooms.map((): ThingData[] => []);
  for (const thing of things)
    if (!thing.hidden && thing.drawn !== "not at all") at(seen, thing.room).push(thing);

  function image(name: string, place: Partial<Box>): JSX.Element | undefined {
    const asset = byName.get(name);
    if (asset === undefined) return undefined;
    const { x = 0, y = 0, width = asset.width, height = asset.height } = place;
    const style = {
      left: `${(100 * x) / size.width}%`,
      top: `${(100 * y) / size.height}%`,
      width: `${(100 * width) / size.width}%`,
      height: `${(100 * height) / size.height}%`,
    };
    const src = pictureUrl(asset.bytes);
    return h("img", { loading: "lazy", decoding: "async", alt: "", draggable: false, src, style });
  }
  return (room) =>
    h(
      "span",
      { class: "thumbnail", style: { "--aspect": size.width / size.height } },
      h(
        "span",
        {},
        image(at(rooms, room).background, {}),
        at(seen, room)
          .slice(0, MOST_THINGS)
          .map((thing) => image(at(thing.pictures, 0), thing)),
      ),
    );
}
