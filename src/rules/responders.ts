import type { ThingData } from "../room/game/game";
import { isSoloist, roleOf } from "../room/game/kinds";

/**
 * Who gets a press, of the things under it. The assignment's own kinds all do. An item or a control
 * has it alone, unless a draggable thing lies there too, which nothing may bury.
 */
export function responders(
  under: readonly ThingData[],
  isThere: (thing: ThingData) => boolean,
): ThingData[] {
  const soloist = under
    .filter(isSoloist)
    .sort((a, b) => b.id - a.id)
    .find(isThere);
  const answers = (thing: ThingData): boolean =>
    roleOf(thing) === "drag" || (roleOf(thing) === "click" && soloist === undefined);
  const classic = under.filter((thing) => answers(thing) && isThere(thing));
  return classic.length > 0 || soloist === undefined ? classic : [soloist];
}
