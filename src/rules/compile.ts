// What each kind of line means, as rules.
import {
  CARRIED,
  type Effect,
  EFFECTS,
  type EffectKind,
  GONE,
  type Slot,
  VERBS,
} from "../room/game/effects";
import { at, type Condition, type Game, type RuleLine, type ThingData } from "../room/game/game";
import { roleOf } from "../room/game/kinds";
import { type Change, equals, ROOM, type Rule, type Test, WON } from "./Rule";

export type Draft = Omit<Rule, "id">;

/** Numbers a game's variables. */
export class Variables {
  /** How many values each has. */
  readonly sizes: number[];

  constructor(readonly game: Game) {
    this.sizes = [game.rooms.length, 2, ...game.things.map(() => CARRIED + 1)];
    for (const { values } of game.variables) this.sizes.push(values.length);
  }

  place(thing: number): number {
    return WON + 1 + thing;
  }

  /** The thing whose place a variable is, if it is one. */
  thingOf(variable: number): ThingData | undefined {
    return this.game.things[variable - this.place(0)];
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
    return { variable: this.of(condition), accepts: (value) => condition.values.includes(value) };
  }
}

const PLAIN = { conditions: [], message: "", usesUp: [], reveals: null, changes: [], sounds: [] };
const TRIGGERS = { click: "click", control: "solve", drag: "drop", item: "drop" } as const;
const raise = (variable: number): Change => ({ variable, to: () => 1, phase: 0 });

/** A thing's own line: a rule for the first time, and one for every time after. */
export function compileThing(thing: ThingData, variables: Variables): Draft[] {
  const role = roleOf(thing);
  if (role === "scenery") return [];
  const { id, room, line, target, message, does: effects } = thing;
  const base = { ...PLAIN, room, line, thing: id, target: null };
  const take: Change = { variable: variables.place(id), to: () => CARRIED, phase: 0 };
  const drafts: Draft[] = role === "item" ? [{ ...base, trigger: "take", changes: [take] }] : [];
  const trigger = TRIGGERS[role];
  if (trigger === "drop" && target === null) return drafts;

  const own = { ...base, trigger, target, message, usesUp: target === null ? [] : [id, target] };
  const repeated = effects.filter(({ verb }) => !EFFECTS[verb].isOnce);
  if (repeated.length < effects.length) {
    const spent = variables.addFlag();
    const { changes, sounds } = compileEffects(effects, variables);
    changes.push(raise(spent));
    const reveals = revealedBy(effects, variables.game);
    drafts.push({ ...own, conditions: [equals(spent, 0)], reveals, changes, sounds });
  }
  drafts.push({ ...own, ...compileEffects(repeated, variables) });
  return drafts;
}

/** An on: or when: line. */
export function compileLine(written: RuleLine, variables: Variables): Draft {
  const { room, line, trigger, thing, target, message } = written;
  const conditions = written.conditions.map((condition) => variables.test(condition));
  const { changes, sounds } = compileEffects(written.effects, variables);
  if (trigger === "change") {
    const done = variables.addFlag();
    conditions.push(equals(done, 0));
    changes.push(raise(done));
  }
  return { ...PLAIN, room, line, trigger, thing, target, message, conditions, changes, sounds };
}

/** Only an action that the assignment could have written passes its press on. */
function revealedBy([only, more]: readonly Effect[], { things }: Game): number | null {
  if (only?.verb !== "show" || more !== undefined) return null;
  const shown = at(things, at(only.operands, 0));
  return roleOf(shown) === "click" || roleOf(shown) === "drag" ? shown.id : null;
}

function compileEffects(
  effects: readonly Effect[],
  variables: Variables,
): { changes: Change[]; sounds: string[] } {
  const { game } = variables;
  const changes: Change[] = [];
  const sounds: string[] = [];
  const values = (variable: number): readonly string[] => at(game.variables, variable).values;
  for (const { verb, operands } of effects) {
    const kind: EffectKind = EFFECTS[verb];
    const deed = kind.does(operands[0] ?? 0, operands[1] ?? 0, values);
    if ("sound" in deed) {
      sounds.push(at(game.sounds, deed.sound));
      continue;
    }
    const change = { variable: variables.of(deed), to: deed.to, phase: VERBS.indexOf(verb) };
    const { from } = deed;
    changes.push(
      from === undefined ? change : { ...change, from: variables.of({ ...deed, id: from }) },
    );
    if (variables.thingOf(change.variable)?.isWinner && deed.to(GONE) !== GONE)
      changes.push(raise(WON));
  }
  return { changes, sounds };
}
