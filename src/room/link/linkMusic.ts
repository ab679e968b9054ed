import { at } from "../game/game";
import { NONE, plainKey } from "../names";
import { say } from "../problems/problem";
import { linesOf, type Linking } from "./Site";

/** For each room file, the name of its sound. The first room's is the game's. */
export function linkMusic(linking: Linking): (string | null)[] {
  const own = new Map<number, string | null>();
  for (const { site, fields } of linesOf(linking, "music")) {
    const { assets, room } = site;
    const [{ text }] = fields[0].cutComment();
    if (own.has(room)) site.report(say("secondMusic"));
    else {
      const sound = plainKey(text) === NONE ? null : assets.sound(text, site);
      own.set(room, sound === null ? null : at(assets.sounds, sound).name);
    }
  }
  return linking.rooms.files.map((_, room) => own.get(own.has(room) ? room : 0) ?? null);
}
