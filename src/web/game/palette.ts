import type { Palette } from "../../room/game/game";

/** Sets the colours of theme.css for all that is in `part`. */
export function wearPalette(part: HTMLElement, { paper, ink, accent }: Palette): void {
  const mix = (share: number): string => `color-mix(in srgb, ${ink} ${share}%, ${paper})`;
  const isLight = brightnessOf(paper) > brightnessOf(ink);
  const colours = {
    page: paper,
    panel: mix(5),
    line: mix(22),
    text: ink,
    quiet: mix(80),
    accent,
    warning: isLight ? "#a3210b" : "#ffa796",
  };
  for (const [name, colour] of Object.entries(colours)) part.style.setProperty(`--${name}`, colour);
  part.style.colorScheme = isLight ? "light" : "dark";
}

function brightnessOf(colour: string): number {
  const value = parseInt(colour.slice(1), 16);
  return 2 * (value >> 16) + 7 * ((value >> 8) & 255) + (value & 255);
}
