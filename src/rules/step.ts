import type { Command, Event } from "./Command";
import type { State } from "./Rule";
import type { Rulebook } from "./Rulebook";
import { Turn } from "./Turn";

export interface Outcome {
  /** The very state that was given, if nothing has changed. */
  readonly state: State;
  readonly events: readonly Event[];
}

/** What a command does. A command that cannot be carried out has no events. */
export function step(book: Rulebook, before: State, command: Command): Outcome {
  const written = new Map<number, number>();
  const events: Event[] = [];
  const valueOf = (variable: number): number => written.get(variable) ?? before[variable] ?? 0;
  new Turn(book, {
    holds: ({ variable, accepts }) => accepts(valueOf(variable)),
    held: ({ variable, accepts }) => accepts(before[variable] ?? 0),
    change(variable, to) {
      const [old, thing] = [valueOf(variable), book.variables.thingOf(variable)];
      const place = to(old);
      written.set(variable, place);
      if (thing !== undefined && place !== old)
        events.push({ is: "place", thing: thing.id, place });
    },
    tell: (event) => events.push(event),
  })
    .obey(command)
    .react();

  if ([...written].every(([variable, value]) => before[variable] === value))
    return { state: before, events };
  const state = before.slice();
  for (const [variable, value] of written) state[variable] = value;
  return { state, events };
}
