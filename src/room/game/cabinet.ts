// An arcade cabinet's setting: a maze, and then a score or "clear".
import { readWholeNumber } from "./numbers";

export const MAZES = { "cap-man": "Cap-Man", theseus: "Theseus" } as const;
export type MazeName = keyof typeof MAZES;

export interface Challenge {
  readonly maze: MazeName;
  /** Null if the goal is to clear a board. */
  readonly score: number | null;
}

export function readChallenge(text: string): Challenge | null {
  const [, name, goal = ""] =
    /^(cap[\s\p{Pd}]?man|theseus)(?:[\s,]+(.*))?$/iu.exec(text.normalize("NFKC")) ?? [];
  if (name === undefined) return null;
  const maze = /^t/i.test(name) ? "theseus" : "cap-man";
  if (/^(clear(ed)?)?$/i.test(goal)) return { maze, score: null };
  const score = readWholeNumber(goal.replace(/(?<=\d)[, ](?=\d{3}\b)/g, ""), "points") ?? 0;
  return score > 0 ? { maze, score } : null;
}

/** For a setting that the reader has accepted. */
export function challengeOf(setting: string): Challenge {
  const challenge = readChallenge(setting);
  if (challenge === null) throw new RangeError(`"${setting}" is not a cabinet's setting.`);
  return challenge;
}

export function describeGoal(score: number | null): string {
  return score === null ? "clear a board" : `score ${score.toLocaleString("en")} points`;
}

interface Placed {
  readonly kind: string;
  readonly setting: string;
}

/** The mazes that a game's cabinets play, and so the only ones that its page needs. */
export function mazesIn({ things }: { readonly things: readonly Placed[] }): MazeName[] {
  const cabinets = things.filter(({ kind }) => kind === "arcade");
  return [...new Set(cabinets.flatMap(({ setting }) => readChallenge(setting)?.maze ?? []))];
}
