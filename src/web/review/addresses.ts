import type { Person } from "./Review";

export const CLASS_ADDRESS = "#class";

export function addressOf({ key }: Person): string {
  return `#${new URLSearchParams({ student: key })}`;
}

export function addressOfPair(index: number): string {
  return `#pair=${index + 1}`;
}

export function currentAddress(): { student: string | null; pair: number } {
  const parts = new URLSearchParams(location.hash.slice(1));
  return { student: parts.get("student"), pair: Number(parts.get("pair")) - 1 };
}
