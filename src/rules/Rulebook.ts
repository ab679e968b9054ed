import { GONE, IN_ROOM } from "../room/game/effects";
import type { Game } from "../room/game/game";
import { compileThing, type Draft, Variables } from "./compile";
import { type Rule, type State, WON } from "./Rule";

const NONE: readonly Rule[] = [];

/** A game's rules, and the state in which it starts. */
export class Rulebook {
  readonly variables: Variables;
  readonly rules: Rule[] = [];
  readonly start: State;
  private readonly byThing = new Map<number | null, Rule[]>();

  constructor(readonly game: Game) {
    const variables = (this.variables = new Variables(game));
    for (const thing of game.things)
      for (const draft of compileThing(thing, variables)) this.add(draft);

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

  placeOf(state: State, thing: number): number {
    return state[this.variables.place(thing)] ?? GONE;
  }

  private add(draft: Draft): void {
    const rule = { id: this.rules.length, ...draft };
    this.rules.push(rule);
    append(this.byThing, rule.thing, rule);
  }
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [item]);
  else list.push(item);
}
