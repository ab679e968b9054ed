/** Steps of work, not seconds, so that a verdict is the same on every machine. */
export const DEFAULT_BUDGET = 200_000_000;

class OutOfBudget extends Error {}

export class Budget {
  spent: number = 0;

  constructor(public limit: number = DEFAULT_BUDGET) {}

  /** Leaves at most so many steps. */
  narrowTo(steps: number): void {
    this.limit = Math.min(this.limit, this.spent + steps);
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit) throw new OutOfBudget();
  }
}

/** The result of `work`, or `fallback` if its budget runs out. */
export function within<T>(work: () => T, fallback: T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) return fallback;
    throw error;
  }
}
