import type { Extension, Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { Source } from "../../../room/readGame";
import { spansOf } from "../../../room/text/spans";

/** Colours each part of a line by the role that the reader has given it. */
export function highlighting(source: () => Source): Extension {
  function decorate({ state, viewport }: EditorView): DecorationSet {
    const { lines, names } = source();
    const marks: Range<Decoration>[] = [];
    const last = state.doc.lineAt(viewport.to).number;
    for (let number = state.doc.lineAt(viewport.from).number; number <= last; number++) {
      const [row, line] = [state.doc.line(number), lines.get(number)];
      for (const { role, field } of line ? spansOf(line, names) : []) {
        const { from, to } = field.span;
        if (to > from && to <= row.length)
          marks.push(
            Decoration.mark({ class: `is-${role}` }).range(row.from + from, row.from + to),
          );
      }
    }
    return Decoration.set(marks, true);
  }

  return ViewPlugin.define(
    (view) => ({
      marks: decorate(view),
      update(update: ViewUpdate): void {
        // A change has not been read yet. Marking the problems follows each reading, and colours afresh.
        if (update.docChanged) this.marks = this.marks.map(update.changes);
        else if (update.transactions.length > 0 || update.viewportChanged)
          this.marks = decorate(update.view);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}
