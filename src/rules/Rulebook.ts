import { append } from "../room/game/append";
import { GONE, IN_ROOM } from "../room/game/effects";
import type { Condition, Game, ThingData, View } from "../room/game/game";
import { compileLine, compileThing, compileWayBack, type Draft, Variables } from "./compile";
import { type Rule, type State, WON } from "./Rule";

const NONE: readonly Rule[] = [];

/** A game's rules, and the state in which it starts. */
export class Rulebook {
  readonly variables: Variables;
  readonly rules: Rule[] = [];
  readonly start: State;
  private readonly byThing = new Map<number | null, Rule[]>();
  private readonly byVariable = new Map<number, Rule[]>();

  /** No move sets off the when: lines whose ids are `unwatched`. */
  constructor(
    readonly game: Game,
    private readonly unwatched: ReadonlySet<number> = new Set(),
  ) {
    const variables = (this.variables = new Variables(game));
    for (const line of game.rules) this.add(compileLine(line, variables));
    for (const thing of game.things)
      for (const draft of compileThing(thing, variables)) this.add(draft);
    for (const draft of game.things.flatMap(compileWayBack)) this.add(draft);

    this.start = new Uint16Array(variables.sizes.length);
    for (const { id, hidden, isWinner } of game.things) {
      this.start[variables.place(id)] = hidden ? GONE : IN_ROOM;
      if (isWinner && !hidden) this.start[WON] = 1;
    }
  }

  /** In the order in which they are tried. Null stands for any thing. */
  rulesOf(thing: number | null): readonly Rule[] {
    return this.byThing.get(thing) ?? NONE;
  }

  /** In the order of their lines. */
  optionsOf(thing: number): Rule[] {
    return this.rulesOf(thing).filter(({ trigger }) => trigger === "say");
  }

  placeOf(state: State, thing: number): number {
    return state[this.variables.place(thing)] ?? GONE;
  }

  /** The when: rules that look at a variable. */
  watchersOf(variable: number): readonly Rule[] {
    return this.byVariable.get(variable) ?? NONE;
  }

  /** Only without these lines do things that are held together all drop, as in the assignment. */
  get hasMemory(): boolean {
    return this.game.variables.length + this.game.rules.length > 0;
  }

  /** The first of a thing's views whose conditions hold. */
  viewOf(state: State, { views }: ThingData): View | undefined {
    const holds = (condition: Condition): boolean =>
      condition.values.includes(state[this.variables.of(condition)] ?? 0);
    return views.find(({ conditions }) => conditions.every(holds));
  }

  private add(draft: Draft): void {
    const rule = Object.assign(draft, { id: this.rules.length });
    this.rules.push(rule);
    if (rule.trigger !== "change") return append(this.byThing, rule.thing, rule);
    if (this.unwatched.has(rule.id)) return;
    for (const { variable } of rule.conditions) append(this.byVariable, variable, rule);
  }
}

/** The things that a rule brings out of hiding. */
export function shownBy({ variables }: Rulebook, { trigger, changes }: Rule): number[] {
  return changes.flatMap(({ variable, to }) =>
    trigger === "take" || to(GONE) === GONE ? [] : (variables.thingOf(variable)?.id ?? []),
  );
}
