import { type Ending, OUT_OF_TIME, USUAL_ENDING } from "../game/game";
import type { Size } from "../game/geometry";
import { plainKey } from "../names";
import { say } from "../problems/problem";
import { COMMA } from "../text/response";
import type { Settings } from "./linkSettings";
import { linesOf, type Linking } from "./Site";

/** Fills in `linking.endings`, so that effects can name them. */
export function linkEndings(linking: Linking, { time }: Settings, frame: Size): Ending[] {
  const endings: Ending[] = [];
  for (const { site, fields } of linesOf(linking, "ending")) {
    const [{ text: written }, picture, { text: words }] = fields;
    const name = plainKey(written);
    if (linking.endings.has(name)) site.report(say("secondEnding", { name: written }));
    else if (!/^[\p{L}\p{N}]/u.test(name) || name.search(COMMA) >= 0)
      site.report(say("badEndingName", { name: written, usual: USUAL_ENDING }));
    else {
      if (name === OUT_OF_TIME && !time?.stops) site.report(say("idleTimeEnding"));
      const shown = picture.raw ? site.assets.within(picture.text, site, frame).name : null;
      linking.endings.set(name, endings.length);
      endings.push({ room: site.room, line: site.line, name, picture: shown, words });
    }
  }
  return endings;
}
