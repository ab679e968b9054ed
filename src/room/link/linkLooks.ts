// What each thing looks like: its picture, and the picture:, size: and area: lines.
import type { Look, Wanted } from "../files/Assets";
import { LIMITS } from "../files/limits";
import { readWholeNumber } from "../game/numbers";
import { say } from "../problems/problem";
import type { Field } from "../text/Field";
import { noteByThing } from "./notes";
import type { Linking, Site } from "./Site";
import type { Entry } from "./ThingIndex";

export type Appearance = Look & { readonly drawn: "as it is" | "resized" | "not at all" };

export function linkLooks(linking: Linking): (entry: Entry, site: Site) => Appearance {
  const { assets } = linking;
  const pictures = noteByThing(linking, "picture");
  const sizes = noteByThing(linking, "size");
  const areas = noteByThing(linking, "area");

  return ({ id, name }, site) => {
    const [picture, size, area] = [pictures.get(id), sizes.get(id), areas.get(id)];
    if (area !== undefined) {
      for (const other of [picture, size]) other?.site.report(say("picturedArea", { name }));
      const { width = 1, height = 1 } = readSize(area.site, area.fields) ?? {};
      return { ...assets.blank({ width, height }), drawn: "not at all" };
    }
    const wanted = size && readSize(size.site, size.fields);
    const instead = say("howToDrawArea", { line: `area: ${name}: 200: 150` });
    const asker = picture?.site ?? { file: site.file, line: site.line, instead };
    const look = assets.look(picture?.fields[1].text ?? name, asker, wanted);
    // A borrowed picture says less about a thing than its own name does.
    const label = picture ? undefined : look.label;
    return { ...look, label, drawn: wanted ? "resized" : "as it is" };
  };
}

function readSize({ report }: Site, [, ...fields]: readonly Field[]): Wanted | undefined {
  const texts = fields.map((field) => field.cutComment()[0].text).filter(Boolean);
  const sides = texts.map((text) => readWholeNumber(text, "px") ?? 0);
  const text = texts.find((_, index) => !isSide(sides[index] ?? 0));
  if (text !== undefined) report(say("badSide", { text, most: LIMITS.pictureSide }));
  const [width, height] = sides;
  return text !== undefined || width === undefined ? undefined : { width, height };
}

function isSide(side: number): boolean {
  return side >= 1 && side <= LIMITS.pictureSide;
}
