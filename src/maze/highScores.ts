export interface HighScore {
  readonly name: string;
  readonly score: number;
  readonly level: number;
  /** Milliseconds since 1970. It also tells one entry from another. */
  readonly time: number;
}

const VERSION = 1;
const MOST_SCORES = 10;
export const LONGEST_NAME = 16;

/** Best first. Of equal scores the earlier stays ahead. */
export function ranked(scores: readonly HighScore[]): HighScore[] {
  return [...new Map(scores.map((entry) => [entry.time, entry])).values()]
    .sort((a, b) => b.score - a.score || a.time - b.time)
    .slice(0, MOST_SCORES);
}

export function writeScores(scores: readonly HighScore[]): string {
  return JSON.stringify({ version: VERSION, scores });
}

/** Every entry that can still be read, and what is wrong with the text if anything is. */
export function readScores(text: string): {
  scores: HighScore[];
  fault: "damaged" | "newer" | null;
} {
  let data: { version?: unknown; scores?: unknown } | null = null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    // It is reported as damaged below.
  }
  const { version, scores: entries } = Object(data) as Record<string, unknown>;
  if (typeof version === "number" && version > VERSION) return { scores: [], fault: "newer" };
  if (version !== VERSION || !Array.isArray(entries)) return { scores: [], fault: "damaged" };
  const scores = entries.filter(isHighScore);
  return { scores: ranked(scores), fault: scores.length < entries.length ? "damaged" : null };
}

function isHighScore(value: unknown): value is HighScore {
  const { name, score, level, time } = Object(value) as Record<string, unknown>;
  return typeof name === "string" && [score, level, time].every(Number.isSafeInteger);
}
