import { CARRIED, GONE, IN_ROOM } from "../room/game/effects";
import { at, type ThingData } from "../room/game/game";
import { roleOf } from "../room/game/kinds";
import type { Command, Event, Held } from "./Command";
import { responders } from "./responders";
import { type Change, equals, ROOM, type Rule, type Test } from "./Rule";
import type { Rulebook } from "./Rulebook";

/** All that a turn asks of a state. The solver answers for many states at once. */
export interface Store {
  holds(test: Test): boolean;
  /** Whether it held before the move. */
  held(test: Test): boolean;
  change(variable: number, to: (value: number) => number): void;
  tell(event: Event): void;
}

/** Carries out one command. This is the only place that knows what a move does. */
export class Turn {
  private readonly written = new Set<number>();
  /** The variables written since the when: lines were last looked at. */
  private readonly unwatched: number[] = [];
  /** The when: lines to look at, last first. `queued` has these, and those that have acted. */
  private readonly watchers: Rule[] = [];
  private readonly queued = new Set<Rule>();

  constructor(
    private readonly book: Rulebook,
    private readonly store: Store,
  ) {}

  obey(command: Command): this {
    this.act(this.rulesFor(command));
    return this;
  }

  /** Lets the when: lines act. */
  react(): void {
    for (let rule = this.nextWatcher(); rule !== undefined; rule = this.nextWatcher())
      this.act([rule]);
  }

  private rulesFor(command: Command): Rule[] {
    if (command.do === "press") return this.press(command.under);
    if (command.do === "drop") return this.drop(command.held);
    if (command.do === "back") {
      const isInside = this.store.holds(
        equals(ROOM, this.thing(command.thing).closeUp?.room ?? -1),
      );
      return isInside ? this.choose(command.thing, "back") : [];
    }
    if (!this.isAtHand(command.thing)) return [];
    const instead = this.choose(command.thing, "click");
    if (instead.length > 0 || command.do === "tap") return instead;
    const options = this.book.optionsOf(command.thing);
    if (command.do === "say") return this.first(options.slice(command.option, command.option + 1));
    if (options.some((option) => this.allows(option))) return [];
    const solved = this.choose(command.thing, "solve");
    for (const { reveals } of solved) if (reveals !== null) this.reveal(reveals);
    return solved;
  }

  private press(under: readonly number[]): Rule[] {
    const things = [...new Set(under)].map((id) => this.thing(id));
    const waiting = responders(things, ({ id }) => this.isInRoom(id));
    const chosen: Rule[] = [];
    for (const thing of waiting) {
      const [rule] = roleOf(thing) === "drag" ? [] : this.choose(thing.id, "click", "take");
      if (rule === undefined || rule.trigger === "take")
        this.store.tell({ is: "grab", thing: thing.id });
      if (rule === undefined) continue;
      chosen.push(rule);
      if (rule.reveals === null) continue;
      if (under.includes(rule.reveals) && !this.isInRoom(rule.reveals))
        waiting.push(this.thing(rule.reveals));
      this.reveal(rule.reveals);
    }
    return chosen;
  }

  /** A thing that an earlier one has used up still drops, as in the assignment. */
  private drop(held: readonly Held[]): Rule[] {
    const inHand = held.filter(({ thing }) =>
      roleOf(this.thing(thing)) === "item" ? this.isAt(thing, CARRIED) : this.isInRoom(thing),
    );
    const chosen: Rule[] = [];
    for (const { thing, over } of inHand) {
      const rule = this.firstDrop(over, (target) =>
        this.book.rulesOf(thing).filter((each) => each.target === target),
      );
      if (rule === undefined) continue;
      chosen.push(rule);
      this.store.tell({ is: "act", rule });
      for (const gone of rule.usesUp) this.write(this.book.variables.place(gone), () => GONE);
      if (rule.reveals !== null) this.reveal(rule.reveals);
      if (this.book.hasMemory) break;
    }
    return chosen.length > 0 ? chosen : inHand.slice(-1).flatMap((front) => this.reply(front));
  }

  /** A line with * for the item or the target answers a drop that nothing else does. */
  private reply({ thing, over }: Held): Rule[] {
    const rule = this.firstDrop(over, (target) => [
      ...this.book.rulesOf(null).filter((each) => each.target === target),
      ...[thing, null].flatMap((used) =>
        this.book.rulesOf(used).filter((each) => each.target === null),
      ),
    ]);
    if (rule === undefined) return [];
    this.store.tell({ is: "act", rule });
    return [rule];
  }

  private firstDrop(
    over: readonly number[],
    rulesOn: (target: number) => Rule[],
  ): Rule | undefined {
    for (const target of over) {
      const rules = rulesOn(target).filter(({ trigger }) => trigger === "drop");
      const rule =
        rules.length > 0 && this.isAtHand(target)
          ? rules.find((each) => this.allows(each))
          : undefined;
      if (rule !== undefined) return rule;
    }
    return undefined;
  }

  /** The first of a thing's rules with such a trigger whose conditions hold. */
  private choose(thing: number, ...triggers: Rule["trigger"][]): Rule[] {
    return this.first(this.book.rulesOf(thing).filter(({ trigger }) => triggers.includes(trigger)));
  }

  private first(rules: readonly Rule[]): Rule[] {
    const rule = rules.find((each) => this.allows(each));
    if (rule === undefined) return [];
    this.store.tell({ is: "act", rule });
    return [rule];
  }

  /** The outcome does not depend on which of several rules came first. */
  private act(rules: readonly Rule[]): void {
    const byLine = rules.toSorted((a, b) => a.id - b.id);
    const isPlace = ({ variable }: Change): boolean =>
      this.book.variables.thingOf(variable) !== undefined;
    const all = byLine.flatMap(({ changes }) => changes);
    const door = all.find(({ variable }) => variable === ROOM);
    // Things appear in the order in which their actions were set off.
    // One that was revealed has appeared already, and a later drop may have used it up.
    const changes = [
      ...rules.flatMap(({ changes, reveals }) => (reveals === null ? changes.filter(isPlace) : [])),
      ...all.filter((change) => !isPlace(change) && change.variable !== ROOM),
    ].sort((a, b) => a.phase - b.phase);

    for (const { variable, to } of changes.map((change) => this.read(change)))
      this.write(variable, to);
    for (const { sounds } of byLine)
      for (const name of sounds) this.store.tell({ is: "sound", name });
    if (door === undefined) return;
    this.write(ROOM, door.to);
    this.store.tell({ is: "enter", room: door.to(0) });
  }

  /** Looks up what a copy copies, before anything is written. */
  private read(change: Change): Change {
    if (change.from === undefined) return change;
    let value = 0;
    while (!this.store.holds(equals(change.from, value))) value++;
    return { ...change, to: () => change.to(value) };
  }

  /** The first when: line whose conditions this move has made true. */
  private nextWatcher(): Rule | undefined {
    const { book, store, written, watchers, queued } = this;
    const count = watchers.length;
    for (const variable of this.unwatched.splice(0))
      for (const rule of book.watchersOf(variable))
        if (queued.size < queued.add(rule).size) watchers.push(rule);
    if (watchers.length > count) watchers.sort((a, b) => b.id - a.id);

    const holds = (test: Test): boolean => store.holds(test);
    for (let rule; (rule = watchers.pop());) {
      // What has just changed is asked first, which keeps the solver's cases few and small.
      const fresh = rule.conditions.filter(({ variable }) => written.has(variable));
      if (fresh.every(holds) && !fresh.every((test) => store.held(test)) && this.allows(rule)) {
        store.tell({ is: "act", rule });
        return rule;
      }
      queued.delete(rule);
    }
    return undefined;
  }

  private reveal(thing: number): void {
    this.store.tell({ is: "reveal", thing });
    this.write(this.book.variables.place(thing), () => IN_ROOM);
  }

  private write(variable: number, to: (value: number) => number): void {
    this.written.add(variable);
    this.unwatched.push(variable);
    this.store.change(variable, to);
  }

  private allows({ conditions }: Rule): boolean {
    return conditions.every((test) => this.store.holds(test));
  }

  private isAtHand(thing: number): boolean {
    return (
      (roleOf(this.thing(thing)) === "item" && this.isAt(thing, CARRIED)) || this.isInRoom(thing)
    );
  }

  private isInRoom(thing: number): boolean {
    return this.store.holds(equals(ROOM, this.thing(thing).room)) && this.isAt(thing, IN_ROOM);
  }

  private isAt(thing: number, place: number): boolean {
    return this.store.holds(equals(this.book.variables.place(thing), place));
  }

  private thing(id: number): ThingData {
    return at(this.book.game.things, id);
  }
}
