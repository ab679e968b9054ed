import { createHash } from "node:crypto";

/** Leaves room for a system's numbers and an ending, under 200 bytes in all. */
const MOST_BYTES = 120;

/** `name` as the start of a file's name on any system. Names that differ still do. */
export function safeName(name: string): string {
  const legal = name
    .replace(/[<>:"/\\|?*\p{Cc}]|^[.~ ]/gu, "-")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))/i, "-$1");
  const { read } = new TextEncoder().encodeInto(legal, new Uint8Array(MOST_BYTES));
  const safe = legal.slice(0, read);
  if (safe === name) return name;
  return `${safe}-${createHash("sha256").update(name).digest("hex").slice(0, 8)}`;
}
