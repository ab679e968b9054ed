import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  moveCompletionSelection,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Line, type SelectionRange } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Change } from "../../../project/naming";
import { clamp } from "../../../room/game/geometry";
import { type RoomSyntax, splitLines } from "../../../room/text/parseRoom";
import type { Problem } from "../../../room/problems/problem";
import type { KnownNames } from "../../../room/text/response";
import { highlighting, SYNTAX } from "./highlighting";
import "./text.css";

export interface TextListener {
  onText(room: string, text: string): void;
  /** The cursor is now on this line, counted from 1. */
  onLine(line: number): void;
  readonly names: () => KnownNames;
  readonly complete: CompletionSource;
}

export interface MarkedProblem extends Problem {
  readonly cure?: { readonly name: string; apply(): void } | undefined;
}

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

/** The text of one room at a time. Each room keeps its own cursor and undo history. */
export class TextPane {
  room: string = "";
  private readonly view: EditorView = new EditorView();
  private readonly states = new Map<string, EditorState>();
  private readonly extensions: Extension;

  constructor(private readonly listener: TextListener) {
    this.extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      history(),
      highlighting(listener.names),
      // Nothing is picked at first, so Enter after a new name starts a new line.
      autocompletion({ override: [listener.complete], icons: false, selectOnOpen: false }),
      keymap.of([
        { key: "Tab", run: acceptFirstCompletion },
        ...defaultKeymap,
        ...historyKeymap,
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
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) listener.onText(this.room, state.doc.toString());
        if (docChanged || selectionSet) listener.onLine(this.cursorLine);
      }),
    ];
  }

  get root(): HTMLElement {
    return this.view.dom;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get syntax(): RoomSyntax {
    return this.view.state.field(SYNTAX);
  }

  get cursorLine(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  line(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(clamp(number, 1, doc.lines));
  }

  /** `text` is used if the room has not been shown before. */
  show(room: string, text: string): void {
    if (this.room !== "") this.states.set(this.room, this.view.state);
    this.room = room;
    this.view.setState(this.states.get(room) ?? this.stateWith(text));
  }

  /** Forgets one room, or all. */
  forget(room?: string): void {
    if (room === undefined) this.states.clear();
    else this.states.delete(room);
    if (room === undefined || room === this.room) this.room = "";
  }

  rename(from: string, to: string): void {
    const state = this.states.get(from);
    this.states.delete(from);
    if (state !== undefined) this.states.set(to, state);
    if (this.room === from) this.room = to;
  }

  /** One step of undo, in the room on show. */
  change(changes: readonly Change[]): void {
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** The same in any room. `text` is used if that has not been shown before. */
  changeIn(room: string, text: string, changes: readonly Change[]): void {
    const spec = { changes, annotations: isolateHistory.of("full") };
    if (room === this.room) return this.view.dispatch(spec);
    const { state } = (this.states.get(room) ?? this.stateWith(text)).update(spec);
    this.states.set(room, state);
    this.listener.onText(room, state.doc.toString());
  }

  selectLine(number: number): void {
    const { from, to } = this.line(number);
    if (this.cursorLine === number) return this.view.dispatch({ scrollIntoView: true });
    this.view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(from) });
  }

  selectRange(from: number, to: number): void {
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  }

  mark(problems: readonly MarkedProblem[]): void {
    const diagnostics = problems.map(({ line, severity, message, cure }): Diagnostic => {
      const { from, to } = this.line(line);
      return { from, to, severity, message, actions: cure ? [cure] : [] };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  focus(): void {
    this.view.focus();
  }

  private stateWith(doc: string): EditorState {
    return EditorState.create({ doc, extensions: this.extensions });
  }
}
