import type { Change } from "../../../project/edits/Edit";
import { applyEdits } from "../../../project/edits/Edit";
import { type Located, placeOf } from "../../../project/edits/lines";
import type { Workbench } from "../Workbench";

/** A line as a form sees it. It may be a draft, which is not yet in the text. */
export interface Slot extends Located {
  readonly bench: Workbench;
  readonly isDraft: boolean;
  edit(changes: readonly Change[], run?: string): void;
}

export function slotOf(bench: Workbench, located: Located): Slot {
  const place = placeOf(located);
  return {
    ...located,
    bench,
    isDraft: false,
    edit: (changes, run) =>
      applyEdits(
        bench.project,
        changes.map((change) => ({ ...place, ...change })),
        run,
      ),
  };
}
