// The students' project has no reference, so there a fault in one class can fail another's checks.
import { CLASS_NAMES, type ClassName, GAME } from "./assignment";
import type { Check, Creatable } from "./checks/check";
import type { Verdict } from "./Judge";

const BUILDS_ON: Readonly<Partial<Record<Creatable, Creatable>>> = {
  Action: "Thing",
  VisibleThing: "Thing",
  ClickableThing: "VisibleThing",
  DraggableThing: "VisibleThing",
  DragAndDroppableThing: "DraggableThing",
  DropSpy: "DraggableThing",
};

/** Gives no verdict on a failure that the reference's classes might turn into a pass. */
export function leaveUndecided(
  verdicts: readonly Verdict[],
  faults: ReadonlyMap<ClassName, string>,
): Verdict[] {
  return verdicts.map((verdict) => {
    const { check, failure } = verdict;
    if (failure === null || (check.of === GAME ? verdict.because : faults.has(check.of)))
      return verdict;
    const others = classesUsedBy(check).filter((name) => name !== check.of);
    const first = verdicts.find(
      (other) => other.failure !== null && others.some((name) => name === other.check.of),
    );
    if (first === undefined) return verdict;
    const because = `It uses your ${first.check.of}, which fails ${first.check.number}. Mend that first.`;
    // Nothing stands in when the whole game is graded, so that verdict is final.
    return { ...verdict, because, isUndecided: check.of !== GAME };
  });
}

function classesUsedBy({ cases }: Check): Creatable[] {
  return cases
    .flatMap(({ steps }) => steps)
    .flatMap((step) => ("room" in step ? CLASS_NAMES : "class" in step ? lineage(step.class) : []));
}

function lineage(type: Creatable | undefined): Creatable[] {
  return type === undefined ? [] : [type, ...lineage(BUILDS_ON[type])];
}
