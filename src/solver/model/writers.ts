import { append } from "../../room/game/append";
import { GONE } from "../../room/game/effects";
import type { Change, Rule } from "../../rules/Rule";
import type { Rulebook } from "../../rules/Rulebook";

/** By variable, each change that a rule makes to it. Using a thing up is one. */
export type Writers = ReadonlyMap<number, readonly Writer[]>;

interface Writer {
  readonly rule: Rule;
  readonly change: Pick<Change, "to" | "from">;
}

export function writersIn({ rules, variables }: Rulebook): Writers {
  const writers = new Map<number, Writer[]>();
  for (const rule of rules) {
    for (const change of rule.changes) append(writers, change.variable, { rule, change });
    for (const used of rule.usesUp)
      append(writers, variables.place(used), { rule, change: { to: () => GONE } });
  }
  return writers;
}
