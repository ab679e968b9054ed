import { type EditorState, type Extension, type Range, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { Problems } from "../../../room/problems/problem";
import { parseRoom, type RoomSyntax } from "../../../room/text/parseRoom";
import type { KnownNames } from "../../../room/text/response";
import { spansOf } from "../../../room/text/spans";

const parse = ({ doc }: EditorState): RoomSyntax => parseRoom(doc.toString(), "", new Problems());

/** What the parser makes of the text, worked out once for each change. */
export const SYNTAX = StateField.define<RoomSyntax>({
  create: parse,
  update: (old, { docChanged, state }) => (docChanged ? parse(state) : old),
});

/** Colours each part of a line by its role. */
export function highlighting(names: () => KnownNames): Extension {
  function decorate({ state, viewport }: EditorView): DecorationSet {
    const marks: Range<Decoration>[] = [];
    const last = state.doc.lineAt(viewport.to).number;
    for (let number = state.doc.lineAt(viewport.from).number; number <= last; number++) {
      const [start, line] = [state.doc.line(number).from, state.field(SYNTAX).lines.get(number)];
      for (const { role, field } of line ? spansOf(line, names()) : []) {
        const { from, to } = field.span;
        if (to > from)
          marks.push(Decoration.mark({ class: `is-${role}` }).range(start + from, start + to));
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
  return [SYNTAX, plugin];
}
