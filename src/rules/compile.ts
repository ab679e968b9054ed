// What each kind of line means, as rules.
import {
  CARRIED,
  type Effect,
  EFFECTS,
  type EffectKind,
  GONE,
  type Slot,
  type Verb,
  VERBS,
} from "../room/game/effects";
import {
  at,
  type Condition,
  type Game,
  type RuleLine,
  type ThingData,
  type VariableData,
} from "../room/game/game";
import { roleOf } from "../room/game/kinds";
import { type Change, equals, hides, ROOM, type Rule, type Test, WON } from "./Rule";

export type Draft = Omit<Rule, "id">;

/** Numbers a game's variables. */
export class Variables {
  /** How many values each has. */
  readonly sizes: number[];
  /** By thing, how often it can come to be there, at most. */
  readonly appearances: number[];

  constructor(readonly game: Game) {
    this.sizes = [game.rooms.length, 2, ...game.things.map(() => CARRIED + 1)];
    for (const { values } of game.variables) this.sizes.push(values.length);

    this.appearances = game.things.map(({ hidden }) => (hidden ? 0 : 1));
    const count = (effects: readonly Effect[], isOnce: (verb: Verb) => boolean): void => {
      for (const effect of effects) {
        const deed = deedOf(effect, game);
        if ("sound" in deed || deed.of !== "place" || deed.to(GONE) === GONE) continue;
        this.appearances[deed.id] =
          at(this.appearances, deed.id) + (isOnce(effect.verb) ? 1 : Infinity);
      }
    };
    for (const { effects } of game.things) count(effects, (verb) => EFFECTS[verb].isOnce);
    for (const { effects, trigger } of game.rules) count(effects, () => trigger === "change");
  }

  place(thing: number): number {
    return WON + 1 + thing;
  }

  /** The thing whose place a variable is, if it is one. */
  thingOf(variable: number): ThingData | undefined {
    return this.game.things[variable - this.place(0)];
  }

  /** The author's variable that this is, if it is one. */
  dataOf(variable: number): VariableData | undefined {
    return this.game.variables[variable - this.of({ of: "variable", id: 0 })];
  }

  of({ of, id }: Slot): number {
    if (of === "room" || of === "won") return of === "room" ? ROOM : WON;
    return this.place(of === "place" ? id : this.game.things.length + id);
  }

  /** A further variable, which starts at 0 and can become 1. */
  addFlag(): number {
    return this.sizes.push(2) - 1;
  }

  test(condition: Condition): Test {
    const variable = this.of(condition);
    const accepted = new Uint8Array(at(this.sizes, variable));
    for (const value of condition.values) accepted[value] = 1;
    return { variable, accepts: (value) => accepted[value] === 1 };
  }
}

const PLAIN = {
  conditions: [],
  message: "",
  usesUp: [],
  reveals: null,
  changes: [],
  sounds: [],
  ending: null,
};
const TRIGGERS = { click: "click", control: "solve", drag: "drop", item: "drop" } as const;
const raise = (variable: number): Change => ({ variable, to: () => 1, phase: 0 });

/** A thing's own line: a rule for the first time, and one for every time after. */
export function compileThing(thing: ThingData, variables: Variables): Draft[] {
  const role = roleOf(thing);
  if (role === "scenery") return [];
  const { id, room, line, target, message, effects } = thing;
  const trigger = TRIGGERS[role];
  const usesUp = target === null ? [] : [id, target];
  const own = (
    deeds: readonly Effect[],
    conditions: readonly Test[],
    reveals: number | null,
  ): Draft & { changes: Change[] } => {
    const { changes, sounds, ending } = compileEffects(deeds, variables);
    return {
      room,
      line,
      trigger,
      thing: id,
      target,
      conditions,
      message,
      usesUp,
      reveals,
      changes,
      sounds,
      ending,
    };
  };
  const drafts: Draft[] = [];
  if (role === "item") {
    const take: Change = { variable: variables.place(id), to: () => CARRIED, phase: 0 };
    drafts.push({
      ...PLAIN,
      room,
      line,
      trigger: "take",
      thing: id,
      target: null,
      changes: [take],
    });
  }
  if (trigger === "drop" && target === null) return drafts;

  const repeated = effects.filter(({ verb }) => !EFFECTS[verb].isOnce);
  if (repeated.length < effects.length) {
    const conditions: Test[] = [];
    const first = own(effects, conditions, revealedBy(effects, variables.game));
    drafts.push(first);
    // What uses up for good something that it needs has no second time.
    const needed = hides(first, variables.place(id)) ? [id, ...usesUp] : usesUp;
    if (needed.some((each) => at(variables.appearances, each) <= 1)) return drafts;
    const spent = variables.addFlag();
    conditions.push(equals(spent, 0));
    first.changes.push(raise(spent));
  }
  drafts.push(own(repeated, [], null));
  return drafts;
}

/** The way out of a thing's close-up, if that is a room. */
export function compileWayBack({ id, room, line, closeUp }: ThingData): Draft[] {
  if ((closeUp?.room ?? null) === null) return [];
  const changes = [{ variable: ROOM, to: () => room, phase: 0 }];
  return [{ ...PLAIN, room, line, trigger: "back", thing: id, target: null, changes }];
}

/** An on:, when: or option: line. */
export function compileLine(written: RuleLine, variables: Variables): Draft {
  const { room, line, trigger, thing, target, message } = written;
  const conditions = written.conditions.map((condition) => variables.test(condition));
  const { changes, sounds, ending } = compileEffects(written.effects, variables);
  if (trigger === "change") {
    const done = variables.addFlag();
    conditions.push(equals(done, 0));
    changes.push(raise(done));
  }
  return {
    ...PLAIN,
    room,
    line,
    trigger,
    thing,
    target,
    message,
    conditions,
    changes,
    sounds,
    ending,
  };
}

/** Only an action that the assignment could have written passes its press on. */
function revealedBy([only, more]: readonly Effect[], { things }: Game): number | null {
  if (only?.verb !== "show" || more !== undefined) return null;
  const shown = at(things, at(only.operands, 0));
  return roleOf(shown) === "click" || roleOf(shown) === "drag" ? shown.id : null;
}

function deedOf({ verb, operands }: Effect, game: Game): ReturnType<EffectKind["does"]> {
  const kind: EffectKind = EFFECTS[verb];
  return kind.does(operands[0] ?? 0, operands[1] ?? 0, (id) => at(game.variables, id).values);
}

function compileEffects(
  effects: readonly Effect[],
  variables: Variables,
): { changes: Change[]; sounds: string[]; ending: number | null } {
  const { game } = variables;
  const changes: Change[] = [];
  const sounds: string[] = [];
  let ending: number | null = null;
  for (const effect of effects) {
    const deed = deedOf(effect, game);
    if ("sound" in deed) {
      sounds.push(at(game.sounds, deed.sound));
      continue;
    }
    if (deed.of === "won" && deed.id > 0) ending = deed.id - 1;
    const change = { variable: variables.of(deed), to: deed.to, phase: VERBS.indexOf(effect.verb) };
    const { from } = deed;
    changes.push(
      from === undefined ? change : { ...change, from: variables.of({ ...deed, id: from }) },
    );
    if (variables.thingOf(change.variable)?.isWinner && deed.to(GONE) !== GONE)
      changes.push(raise(WON));
  }
  return { changes, sounds, ending };
}
