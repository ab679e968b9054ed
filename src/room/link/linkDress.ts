// The lines that dress the page: opening:, palette: and panel:.
import type { Game, Palette, ThingData } from "../game/game";
import type { Size } from "../game/geometry";
import { kindOf } from "../game/kinds";
import { say } from "../problems/problem";
import type { Field } from "../text/Field";
import { noteByThing } from "./notes";
import { firstLineOf, type Linking, type Site } from "./Site";

/** WCAG's least ratios, for text and for the edges of controls. */
const LEAST_CONTRAST = { ink: 4.5, accent: 3 } as const;
const PANEL_FRAME = { width: 800, height: 800 };

export function linkDress(linking: Linking, size: Size): Pick<Game, "opening" | "palette"> {
  const [opening, palette] = [firstLineOf(linking, "opening"), firstLineOf(linking, "palette")];
  return {
    opening: opening
      ? { picture: pictureIn(opening.site, opening.fields[0], size), words: opening.fields[1].text }
      : null,
    palette: palette ? readPalette(palette.site, palette.fields) : null,
  };
}

export function linkPanels(linking: Linking, things: readonly ThingData[]): ThingData[] {
  const dressed = [...things];
  for (const [id, { site, thing, fields }] of noteByThing(linking, "panel")) {
    const [, picture, ...colours] = fields;
    const own = things[id] as ThingData;
    if (kindOf(thing.kind).notes === undefined && own.closeUp?.room !== null)
      site.report(say("noPanel", { name: thing.name }));
    const palette = colours.some(({ raw }) => raw !== "") ? readPalette(site, colours) : null;
    dressed[id] = { ...own, panel: { picture: pictureIn(site, picture, PANEL_FRAME), palette } };
  }
  return dressed;
}

function pictureIn(site: Site, { text }: Field, frame: Size): string | null {
  return text === "" ? null : site.assets.within(text, site, frame).name;
}

function readPalette({ report }: Site, fields: readonly Field[]): Palette | null {
  const colours = fields.map(({ text }) => readColour(text));
  const [paper, ink, accent] = colours;
  if (!paper || !ink || !accent) {
    report(say("badColour", { text: fields[colours.indexOf(null)]?.text ?? "" }));
    return null;
  }
  const palette = { paper, ink, accent };
  for (const part of ["ink", "accent"] as const)
    if (contrastOf(paper, palette[part]) < LEAST_CONTRAST[part])
      report(say("faintColour", { colour: palette[part], paper }));
  return palette;
}

/** As #rrggbb. */
export function readColour(text: string): string | null {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})(?:\s+#.*)?$/i.exec(text)?.[1]?.toLowerCase();
  return digits ? `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}` : null;
}

function contrastOf(...colours: [string, string]): number {
  const lights = colours.map((colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
      const share = parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
      return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(...lights) / Math.min(...lights);
}
