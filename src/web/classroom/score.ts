import type { Result } from "../../adventure/session/tally";

export const FULL_SCORE = 100;
const PRICE_OF_HELP = 2;

/** Short of a win, getting out counts as one more question. Hints and wrong answers cost half at most. */
export function scoreOf({ isWon, solved, questions, costs }: Result): number {
  const earned = isWon ? FULL_SCORE : (FULL_SCORE * solved) / (questions + 1);
  return Math.round(Math.max(earned - PRICE_OF_HELP * (costs.hints + costs.wrong), earned / 2));
}
