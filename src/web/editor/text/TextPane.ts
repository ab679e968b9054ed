import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
} from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import {
  Annotation,
  EditorState,
  type Extension,
  type Line,
  type SelectionRange,
} from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import type { Change } from "../../../project/edits/Edit";
import type { Project } from "../../../project/Project";
import { clamp } from "../../../room/game/geometry";
import { splitLines } from "../../../room/text/parseRoom";
import { button, element } from "../../dom";
import { withCure } from "../proof/cures";
import type { Pane } from "../Tabs";
import type { Workbench } from "../Workbench";
import { openCheatSheet } from "./cheatSheet";
import { completeNames } from "./completion";
import { highlighting } from "./highlighting";
import "./text.css";

/** Marks what the author has not done in the text. */
const FROM_OUTSIDE = Annotation.define<true>();

/** On a phone the verdict lies over the foot of the text. */
const VERDICT_HEIGHT = 72;

function acceptFirstCompletion(view: EditorView): boolean {
  return acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
}

/** Picking a thing must not scroll the page, and the room with it, from under the finger. */
function scrollOnlyText(view: EditorView, { head }: SelectionRange): boolean {
  if (view.hasFocus) return false;
  const { top, bottom } = view.lineBlockAt(head);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || bottom > scrollTop + clientHeight)
    view.scrollDOM.scrollTop = top - clientHeight / 3;
  return true;
}

/** The one change that makes one text of another. */
function difference(old: string, text: string): Change {
  const most = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/** The text of the room on show. Undo is the project's. */
export class TextPane implements Pane {
  private readonly view: EditorView = new EditorView();
  readonly root: HTMLElement = element(
    "div",
    { class: "text-pane" },
    this.view.dom,
    button("Help", "help", openCheatSheet),
  );
  private readonly extensions: Extension;
  private shown: { project: Project; room: string; bytes: Uint8Array | undefined } | null = null;

  constructor(private readonly bench: Workbench) {
    bench.isTextInView = () => this.root.closest("[hidden]") === null;
    this.extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlighting(() => bench.snapshot.source),
      // Nothing is picked at first, so Enter after a new name starts a new line.
      autocompletion({ override: [completeNames(bench)], icons: false, selectOnOpen: false }),
      keymap.of([
        { key: "Tab", run: acceptFirstCompletion },
        ...defaultKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
      EditorView.lineWrapping,
      EditorView.scrollHandler.of(scrollOnlyText),
      EditorView.scrollMargins.of(() => ({ bottom: VERDICT_HEIGHT })),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": "The room's text", tabindex: "0" }),
      // Lines must be counted here as the reader counts them.
      EditorView.clipboardInputFilter.of((text) => splitLines(text).join("\n")),
      EditorView.updateListener.of((update) => this.follow(update)),
    ];
  }

  show(): void {
    const { view, shown, bench } = this;
    const { project, snapshot, selected } = bench;
    const room = snapshot.source.path;
    const bytes = project.files.get(room);
    if (shown?.project !== project || shown.room !== room)
      view.setState(EditorState.create({ doc: project.textOf(room), extensions: this.extensions }));
    else if (shown.bytes !== bytes) {
      const changes = difference(view.state.doc.toString(), project.textOf(room));
      const selection = { anchor: changes.from + changes.insert.length };
      view.dispatch({
        changes,
        selection,
        scrollIntoView: true,
        annotations: FROM_OUTSIDE.of(true),
      });
    }
    this.shown = { project, room, bytes };
    const isThere = snapshot.thingAt({ file: room, line: this.cursorLine }) === selected;
    if (selected !== undefined && !isThere && !view.hasFocus) this.selectLine(selected.line);

    const diagnostics = bench.problems
      .filter(({ file }) => file === room)
      .map((problem): Diagnostic => {
        const { severity, message, cures } = withCure(bench, problem, "text");
        const { from, to } = this.line(problem.line);
        return { from, to, severity, message, actions: cures };
      });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  goTo(line: number): void {
    this.show();
    this.selectLine(line);
    this.focus();
    // Under a modal the caret moves without CodeMirror's knowing, so it may think there is nothing to do.
    const { node, offset } = this.view.domAtPos(this.line(line).to);
    getSelection()?.collapse(node, offset);
  }

  focus(): void {
    this.view.focus();
  }

  private get cursorLine(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  private line(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(clamp(number, 1, doc.lines));
  }

  private selectLine(number: number): void {
    const { from, to } = this.line(number);
    const effects = EditorView.scrollIntoView(from);
    this.view.dispatch({ selection: { anchor: to }, effects, annotations: FROM_OUTSIDE.of(true) });
  }

  /** What is typed goes to the project, and the cursor selects the thing of its line. */
  private follow({ docChanged, selectionSet, state, transactions }: ViewUpdate): void {
    const { bench, shown } = this;
    if (shown === null || transactions.some((each) => each.annotation(FROM_OUTSIDE))) return;
    const { project, room } = shown;
    if (docChanged) {
      const isTyping = transactions.every(
        (each) => each.isUserEvent("input.type") || each.isUserEvent("delete"),
      );
      project.act(() => project.setText(room, state.doc.toString()), isTyping ? room : undefined);
      shown.bytes = project.files.get(room);
    }
    if (!docChanged && !selectionSet) return;
    const thing = bench.snapshot.thingAt({ file: room, line: this.cursorLine });
    const isHere = thing !== undefined && bench.snapshot.things.includes(thing);
    if (thing !== bench.selected) bench.select(isHere ? thing : undefined);
  }
}
