// The game's pictures, sounds and language files.
import type { AssetSort } from "../../../project/AssetShelf";
import { type Holding, holdingsOf, languageFilesOf } from "../../../project/holdings";
import { fileOf } from "../../../project/layout";
import { removeHolding } from "../../../project/uploads";
import { bareName, WORDS_EXTENSION } from "../../../room/names";
import type { Place } from "../../../room/problems/problem";
import type { Reading } from "../../../room/readGame";
import { button, element } from "../../dom";
import { chooseFiles } from "../../files";
import type { Pane } from "../Tabs";
import type { Workbench } from "../Workbench";
import { addFileAs, addFiles } from "./addFiles";
import { hush } from "./hear";
import "./media.css";
import { firstBytesOf, hearButton, labelOf, thumbnail } from "./preview";
import { ACCEPTED } from "./readUpload";

const MOST_USES = 4;

export function filesPane(bench: Workbench): Pane {
  const accept = [...Object.values(ACCEPTED), `.${WORDS_EXTENSION}`].join();
  const add = button("Add files…", "", () =>
    chooseFiles(
      { accept, multiple: "" },
      (files) => void addFiles(bench, files, null, "files").then(bench.notify),
    ),
  );
  const lists = element("div");
  const root = element("div", { class: "files-pane" }, add, lists);
  let shown: Reading | null = null;

  function show(): void {
    const { project, snapshot } = bench;
    if (shown === (shown = snapshot.all)) return;
    const buttons = (): HTMLElement[] => [...lists.querySelectorAll<HTMLElement>("button")];
    const focused = buttons().findIndex((each) => each === document.activeElement);
    const label = buttons()[focused]?.ariaLabel;
    const rowsOf = (sort: AssetSort): HTMLElement[] =>
      holdingsOf(project, sort).map((holding) => holdingRow(bench, sort, holding));
    hush();
    lists.replaceChildren(
      ...section("Pictures", rowsOf("picture")),
      ...section("Sounds", rowsOf("sound")),
      ...section(
        "Languages",
        languageFilesOf(project).map((path) => languageRow(bench, path)),
      ),
    );
    if (focused >= 0)
      (buttons().find((each) => each.ariaLabel === label) ?? buttons()[focused] ?? add).focus();
  }
  return { root, show };
}

function section(title: string, rows: readonly HTMLElement[]): HTMLElement[] {
  return rows.length === 0
    ? []
    : [element("h2", {}, title), element("ul", { "aria-label": title }, ...rows)];
}

function holdingRow(bench: Workbench, sort: AssetSort, holding: Holding): HTMLElement {
  const { project, notify } = bench;
  const { name, paths, uses } = holding;
  const [label, bytes] = [labelOf(project, sort, holding), firstBytesOf(project, holding)];
  const replace = (): void =>
    chooseFiles({ accept: ACCEPTED[sort] }, ([file]) => {
      if (file !== undefined) void addFileAs(bench, file, name, sort).then(notify);
    });
  function remove(): void {
    removeHolding(project, sort, name);
    const loss =
      sort === "picture"
        ? ", and what showed it needs another picture"
        : " from all that played it";
    notify(`"${label}" is removed${uses.length > 0 ? loss : ""}. Undo brings it back.`);
  }
  const rest = uses.length - MOST_USES;
  return element(
    "li",
    {},
    sort === "picture" ? thumbnail(bytes) : hearButton(bytes, label),
    element("b", {}, paths.length > 1 ? `${label} (${paths.length} frames)` : label),
    element(
      "div",
      { class: "uses" },
      ...uses
        .slice(0, MOST_USES)
        .map((use) => button(describeUse(bench, use), "", () => bench.goTo(use))),
      uses.length === 0 ? "Not used" : rest > 0 ? `and ${rest} more` : "",
    ),
    element(
      "div",
      { class: "row" },
      action("Replace", label, replace),
      action("Remove", label, remove),
    ),
  );
}

function languageRow({ project, snapshot, notify }: Workbench, path: string): HTMLElement {
  const name = fileOf(path);
  function remove(): void {
    project.remove(path);
    notify(`${name} is removed. Undo brings it back.`);
  }
  const isSpoken = snapshot.reading.languagePaths.includes(path);
  return element(
    "li",
    {},
    element("b", {}, name),
    element(
      "div",
      { class: "uses" },
      isSpoken ? "The game's words" : "Not used: set its language under Game",
    ),
    element("div", { class: "row" }, action("Remove", name, remove)),
  );
}

function action(verb: string, object: string, onClick: () => void): HTMLElement {
  const created = button(verb, "", onClick);
  created.ariaLabel = `${verb} ${object}`;
  return created;
}

function describeUse({ snapshot }: Workbench, place: Place): string {
  const source = snapshot.all.sources.find(({ path }) => path === place.file);
  const line = source?.lines.get(place.line);
  const isBackground = line !== undefined && line === source?.background;
  const what = line?.kind ? line.fields[1]?.text : (snapshot.thingAt(place)?.name ?? line?.word);
  return `${isBackground ? "background" : (what ?? "inventory")} in ${bareName(place.file)}`;
}
