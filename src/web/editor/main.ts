import "../game/game.css";
import { button, element } from "../dom";
import { chooseFiles } from "../files";
import { pageLinks } from "../pageLinks";
import { addFiles } from "./media/addFiles";
import { openArtPicker } from "./media/artPicker";
import { openCheatSheet } from "./text/cheatSheet";
import { withCure } from "./proof/cures";
import { Drafts, type DraftState } from "./store/Drafts";
import { DraftStore } from "./store/DraftStore";
import "./editor.css";
import { GameOpener } from "./store/GameOpener";
import { fromDrop, isGame } from "./store/incoming";
import { DATA } from "./media/library";
import { saveExport, saveZip } from "./store/outgoing";
import { RoomBar } from "./RoomBar";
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
const bench = new Workbench(notify, withCure);

function notify(message: string): void {
  notice.textContent = message;
  dismiss.hidden = message === "";
}

function showDraftState(state: DraftState): void {
  if (draftState.dataset.draft === state) return;
  draftState.dataset.draft = state;
  draftState.textContent = DRAFT_STATES[state];
}

function keepZip(drafts: Drafts): void {
  saveZip(bench);
  drafts.markZipped();
}

function buildPage(drafts: Drafts, opener: GameOpener, rooms: RoomBar): void {
  const upload = (): void =>
    chooseFiles(
      { multiple: "", accept: "image/*,audio/*" },
      (files) => void addFiles(bench, files, null).then(notify),
    );
  const share = (): void => {
    void saveExport(bench).then((isSaved) => {
      if (isSaved) notify("Exported. That one file is the whole game: send it to anybody.");
    });
  };
  const header = element(
    "header",
    { class: "bar" },
    element("h1", {}, "Room editor"),
    button("Open", "", () => void opener.openDialog()),
    button("Save as zip", "", () => keepZip(drafts)),
    button("Export game", "primary", share),
    draftState,
    pageLinks(DATA.links),
  );
  const tools = element(
    "div",
    { class: "tools" },
    button("Add a picture", "", () => openArtPicker(bench, upload)),
    button("Undo", "", () => bench.text.undo()),
    button("Redo", "", () => bench.text.redo()),
  );
  bench.arrangePanel.append(tools);
  rooms.root.append(button("Help", "help", openCheatSheet));
  const main = element(
    "main",
    {},
    element("section", { class: "writing", "aria-label": "Text" }, rooms.root, bench.text.root),
    element(
      "section",
      { class: "viewing", "aria-label": "Room" },
      bench.tabs.list,
      ...bench.tabs.panels,
    ),
    bench.proofPanel.root,
    element("div", { class: "notice" }, notice, dismiss),
  );
  document.body.append(element("div", { class: "editor" }, header, main));
}

function listen(drafts: Drafts, opener: GameOpener): void {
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
      const centre = bench.arrange.board.contains(event.target as Node)
        ? bench.arrange.pointOf(event)
        : null;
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

  document.addEventListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const isArranging = bench.arrangePanel.contains(event.target as Node);
    if (key === "s") keepZip(drafts);
    else if (isArranging && key === "z" && !event.shiftKey) bench.text.undo();
    else if (isArranging && (key === "z" || key === "y")) bench.text.redo();
    else return;
    event.preventDefault();
  });
}

async function start(): Promise<void> {
  const drafts = new Drafts(new DraftStore(), showDraftState);
  const opener = new GameOpener(bench, drafts);
  const rooms = new RoomBar(bench);
  bench.onEdit = (paths) => {
    notify("");
    drafts.save(paths);
  };
  bench.onRead = () => {
    const { title, rooms: all, things } = bench.snapshot.reading.game;
    document.title = `${title} – Room editor`;
    drafts.describe(title, `Rooms: ${all.length}. Things: ${things.length}.`);
    rooms.show();
  };
  notify("");
  await opener.openFirst();
  buildPage(drafts, opener, rooms);
  listen(drafts, opener);
}

void start();
