/** Reads a whole number as people type it: with any dash for a minus, a unit, or ".0". */
export function readWholeNumber(text: string, unit: string): number | null {
  // Nearly all are plain, and the pattern below is compiled for each.
  if (/^\d{1,10}$/.test(text)) return Number(text);
  if (text.length > 40) return null;
  const plain = text
    .normalize("NFKC")
    .replace(/^[−–—‐]/, "-")
    .toLowerCase();
  const digits = new RegExp(`^([+-]?\\d{1,10})(?:\\.0+)? ?(?:${unit})?$`).exec(plain)?.[1];
  return digits === undefined ? null : Number(digits) || 0;
}
