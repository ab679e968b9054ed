import type { Palette } from "../../room/game/game";

/** Sets the colours of theme.css for all that is in `part`, or with null takes them off. */
export function wearPalette(part: HTMLElement, palette: Palette | null): void {
  const { paper = "", ink = "", accent = "" } = palette ?? {};
  const mix = (share: number): string => `color-mix(in srgb, ${ink} ${share}%, ${paper})`;
  const isLight = brightnessOf(paper) > brightnessOf(ink);
  const properties = {
    "--page": paper,
    "--panel": mix(5),
    "--line": mix(22),
    "--text": ink,
    "--quiet": mix(80),
    "--accent": accent,
    "--warning": isLight ? "#a3210b" : "",
    "--glow-strength": isLight ? "0.06" : "",
    "color-scheme": isLight ? "light" : "",
  };
  for (const [name, value] of Object.entries(properties))
    part.style.setProperty(name, palette && value);
}

function brightnessOf(colour: string): number {
  const value = parseInt(colour.slice(1), 16);
  return 2 * (value >> 16) + 7 * ((value >> 8) & 255) + (value & 255);
}
