import { type EditorState, type Extension, type Range, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { RoomOutline } from "../../project/spans";

/** What the reader makes of the text, worked out once for each change. */
export function outlineField(isName: (name: string) => boolean): StateField<RoomOutline> {
  const outlineOf = (state: EditorState): RoomOutline =>
    new RoomOutline(state.doc.toString(), isName);
  return StateField.define<RoomOutline>({
    create: outlineOf,
    update: (old, { docChanged, state }) => (docChanged ? outlineOf(state) : old),
  });
}

/** Colours each line by its part in the outline. */
export function highlighting(outline: StateField<RoomOutline>): Extension {
  function decorate({ state, viewport }: EditorView): DecorationSet {
    const marks: Range<Decoration>[] = [];
    const last = state.doc.lineAt(viewport.to).number;
    for (let number = state.doc.lineAt(viewport.from).number; number <= last; number++) {
      const line = state.doc.line(number);
      for (const { kind, from, to } of state.field(outline).spansOf(line.text, number)) {
        if (to > from)
          marks.push(
            Decoration.mark({ class: `is-${kind}` }).range(line.from + from, line.from + to),
          );
      }
    }
    return Decoration.set(marks, true);
  }

  const plugin = ViewPlugin.define(
    (view) => ({
      marks: decorate(view),
      update(update: ViewUpdate): void {
        // Any transaction will do: marking the problems follows each reading, which may bring new names.
        if (update.transactions.length > 0 || update.viewportChanged)
          this.marks = decorate(update.view);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
  return [outline, plugin];
}
