/** Makes text safe inside HTML or SVG, which allows no control characters at all. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
