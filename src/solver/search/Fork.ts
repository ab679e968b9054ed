import type { Operator } from "../model/Operator";

/** A choice at a fork, and the harmless moves after it. */
export interface Road {
  readonly from: Fork;
  readonly operators: readonly Operator[];
  readonly to: Fork;
}

/** A place where the player has a real choice. Roads between forks may go round in circles. */
export class Fork {
  /** The first road on which the search came here, and others since. */
  readonly entries: Road[] = [];
  /** The road towards a win. */
  exit: Road | null = null;
  private readonly losing: Road[] = [];

  /** `isWinnable` is null until it is known. */
  constructor(
    private readonly choices: number,
    public isWinnable: boolean | null = null,
  ) {}

  /** Passes on what is known of where some roads lead, and returns the roads that turn out to lose a winnable game. */
  static passBack(roads: Road[]): Road[] {
    const fatal: Road[] = [];
    for (const road of roads) {
      const { from, to } = road;
      if (to.isWinnable === null) continue;
      const wasKnown = from.isWinnable !== null;
      if (to.isWinnable) [from.isWinnable, from.exit] = [true, from.exit ?? road];
      else if (from.losing.push(road) === from.choices) from.isWinnable ??= false;
      if (from.isWinnable) for (const losing of from.losing.splice(0)) fatal.push(losing);
      if (!wasKnown && from.isWinnable !== null)
        for (const entry of from.entries) roads.push(entry);
    }
    return fatal;
  }

  /** The operators that lead here from the start. */
  pathHere(): Operator[] {
    const roads: Road[] = [];
    for (let road = this.entries[0]; road !== undefined; road = road.from.entries[0])
      roads.push(road);
    return roads.reverse().flatMap(({ operators }) => operators);
  }

  pathToWin(): Operator[] {
    const roads: Road[] = [];
    for (let road = this.exit; road !== null; road = road.to.exit) roads.push(road);
    return roads.flatMap(({ operators }) => operators);
  }
}
