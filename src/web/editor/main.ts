import "../game/game.css";
import { openDialog } from "../dialog";
import { button, element } from "../dom";
import { pageLinks } from "../pageLinks";
import type { Board } from "./board/Board";
import "./editor.css";
import { layOut } from "./layout";
import { addFiles } from "./media/addFiles";
import { DATA } from "./media/library";
import { chooseStart } from "./start/chooseStart";
import { Drafts, type DraftState } from "./store/Drafts";
import { DraftStore } from "./store/DraftStore";
import { ExportDialog } from "./store/ExportDialog";
import { GameOpener } from "./store/GameOpener";
import { fromDrop, isGame } from "./store/incoming";
import { saveZip } from "./store/outgoing";
import { Workbench } from "./Workbench";

const DRAFT_STATES: Readonly<Record<DraftState, string>> = {
  untouched: "",
  stored: "Draft stored",
  copied: "Draft stored as a copy: another tab took the original",
  failed: "Not stored! This browser's storage is blocked or full. Save a zip to keep your work.",
};

const notice = element("p", { role: "status" });
const dismiss = button("Dismiss", "", () => notify(""));
const draftState = element("p", { class: "draft-state", role: "status" });
const bench = new Workbench(notify);

function notify(message: string): void {
  notice.textContent = message;
  dismiss.hidden = message === "";
}

function showDraftState(state: DraftState): void {
  if (draftState.dataset.draft === state) return;
  draftState.dataset.draft = state;
  draftState.textContent = DRAFT_STATES[state];
}

/** A name is written when its field is left, which a shortcut does not do, nor on an iPad a button. */
function leaveField(): void {
  document.querySelector<HTMLElement>(".form-pane input:focus")?.blur();
}

function keepZip(drafts: Drafts): void {
  leaveField();
  saveZip(bench);
  drafts.markZipped();
}

function buildHeader(drafts: Drafts, opener: GameOpener): HTMLElement {
  const exporter = new ExportDialog(bench);
  const undo = button("Undo", "", () => bench.travel("undo"));
  const redo = button("Redo", "", () => bench.travel("redo"));
  const links = pageLinks(DATA.links);
  bench.watch(() => {
    undo.ariaDisabled = String(!bench.project.history.canUndo);
    redo.ariaDisabled = String(!bench.project.history.canRedo);
  });
  return element(
    "header",
    { class: "bar" },
    element("h1", {}, "Room editor"),
    button("New", "", () => chooseStart(bench, opener)),
    button("Open", "", () => void opener.openDialog()),
    button("Save as zip", "", () => keepZip(drafts)),
    button("Export game", "primary", () => exporter.open()),
    undo,
    redo,
    draftState,
    links,
    button("More pages", "more-pages", () =>
      openDialog("More pages", "menu", links.cloneNode(true)),
    ),
  );
}

function listen(drafts: Drafts, opener: GameOpener, board: Board): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean =>
    dataTransfer?.types.includes("Files") ?? false;
  document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  // Before CodeMirror, which would paste a dropped file's bytes into the text.
  document.addEventListener(
    "drop",
    (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      const centre = board.root.contains(event.target as Node) ? board.pointOf(event) : null;
      notify("Reading what was dropped…");
      fromDrop(event)
        .finally(() => notify(""))
        .then((incoming) =>
          isGame(incoming)
            ? opener.openFiles(incoming)
            : addFiles(
                bench,
                incoming.map(({ file }) => file),
                centre,
              ).then(notify),
        )
        .catch(() => notify("What was dropped could not be read. Choose it under Open instead."));
    },
    { capture: true },
  );

  document.addEventListener(
    "click",
    ({ target }) => (target as Element).closest("button") && leaveField(),
    { capture: true },
  );
  document.addEventListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    // A dialog's fields, and the game that is being played, have an Undo of their own.
    const isOurs = (event.target as Element).closest("dialog, .play-pane, .cm-panels") === null;
    if (key === "s") keepZip(drafts);
    else if (isOurs && key === "z" && !event.shiftKey) bench.travel("undo");
    else if (isOurs && (key === "z" || key === "y")) bench.travel("redo");
    else if (event.key === "Escape" && bench.pointing) bench.point(null);
    else return;
    event.preventDefault();
  });
}

async function start(): Promise<void> {
  const drafts = new Drafts(new DraftStore(), showDraftState);
  const opener = new GameOpener(bench, drafts);
  bench.onEdit = (paths) => {
    notify("");
    drafts.save(paths);
  };
  bench.watch(() => {
    const { title, rooms: all, things } = bench.snapshot.reading.game;
    drafts.describe(title, `Rooms: ${all.length}. Things: ${things.length}.`);
    document.title = `${drafts.title} – Room editor`;
  });
  notify("");
  const { root, board } = layOut(bench, element("div", { class: "notice" }, notice, dismiss));
  const header = buildHeader(drafts, opener);
  const isReturning = await opener.openFirst();
  document.body.append(element("div", { class: "editor" }, header, root));
  listen(drafts, opener, board);
  if (!isReturning) chooseStart(bench, opener);
}

void start();
