import { AdjustableThing } from "../../adventure/AdjustableThing";
import type { Session } from "../../adventure/session/Session";
import { fact, holds, MOVED } from "../../room/state";
import { subjectOf } from "../../solver/describe";
import type { Step } from "../../solver/replay";

/** Makes one of the solver's steps in the real game, by mouse frames. */
export function makeStep(session: Session, step: Step): boolean {
  const { adventure, state } = session;
  const { kind, target, spot } = step.rule;
  const thing = adventure.thing(subjectOf(adventure.game, step).id);
  const point = spot?.point;
  if (target !== null) {
    const hasMoved = holds(state.flags, fact(thing.data.id, MOVED));
    return session.perform(thing, {
      on: adventure.thing(target),
      point: hasMoved ? undefined : point,
    });
  }
  if (kind === "use") {
    const how =
      thing instanceof AdjustableThing ? { value: Number(thing.data.setting) } : { finish: true };
    return session.perform(thing, { point, ...how });
  }
  const pressed = [thing, ...(spot?.stuck ?? []).map((id) => adventure.thing(id))].find((each) =>
    each.isActive(),
  );
  return session.perform(pressed ?? thing, { point });
}
