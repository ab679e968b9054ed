import type { Change } from "../../../project/edits/Edit";
import { editLine, type Located } from "../../../project/edits/lines";
import type { Workbench } from "../Workbench";

/** A line as a form sees it. It may be a draft, which is not yet in the text. */
export interface Slot extends Located {
  readonly bench: Workbench;
  readonly isDraft: boolean;
  edit(changes: readonly Change[], run?: string): void;
}

export function slotOf(bench: Workbench, located: Located): Slot {
  return {
    ...located,
    bench,
    isDraft: false,
    edit(changes, run) {
      if (!editLine(bench.project, located, changes, run))
        bench.notify("That has changed in the meantime. Choose again.");
    },
  };
}
