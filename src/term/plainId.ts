/** A spreadsheet drops leading zeros, and systems differ in letter case and in how they store accents. */
export function plainId(text: string): string {
  return text
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/^0+(?=\d+$)/, "");
}
