// Picks a picture or a sound: one of the game's, a built-in one, or a file.
import { AssetShelf, type AssetSort, withoutFrameNumber } from "../../../project/AssetShelf";
import { holdingsOf } from "../../../project/holdings";
import { fitBackgrounds } from "../../../project/photos";
import type { Project } from "../../../project/Project";
import { standingOf, storeAs, storeBeside } from "../../../project/uploads";
import { fold, inWords } from "../../../room/names";
import { openDialog } from "../../dialog";
import { button, element } from "../../dom";
import { chooseFiles } from "../../files";
import { addPictured } from "../addToRoom";
import type { Workbench } from "../Workbench";
import { addFiles } from "./addFiles";
import { askUse } from "./askUse";
import { hush } from "./hear";
import { borrow, stockBeside } from "./library";
import "./media.css";
import { pictureUrl } from "./pictureUrl";
import { firstBytesOf, hearButton, labelOf, thumbnail } from "./preview";
import { ACCEPTED, readUpload, reasonIn } from "./readUpload";

interface Offer {
  readonly name: string;
  readonly label: string;
  readonly group: string;
  readonly bytes: Uint8Array;
}

/** `onChosen` runs in the same step of the history as the storing of the file. */
export function choosePicture(bench: Workbench, onChosen: (name: string) => void): void {
  choose(bench, "picture", onChosen);
}

export function chooseSound(bench: Workbench, onChosen: (name: string) => void): void {
  choose(bench, "sound", onChosen);
}

/** Files that are chosen here are taken as if they had been dropped. */
export function addPicture(bench: Workbench): void {
  choose(
    bench,
    "picture",
    (name) => addPictured(bench, name, null),
    (files) => void addFiles(bench, files, null).then(bench.notify),
  );
}

export function thumbnailOf({ project }: Workbench, name: string): string | undefined {
  const bytes = project.files.get(new AssetShelf(project, "picture").pathsOf(name)[0] ?? "");
  return bytes && pictureUrl(bytes);
}

function choose(
  { project }: Workbench,
  sort: AssetSort,
  onChosen: (name: string) => void,
  onFiles?: (files: File[]) => void,
): void {
  const status = element("p", { role: "status" });
  /** `store` returns the name. */
  function finish(store: () => string): void {
    project.act(() => {
      const name = store();
      dialog.close();
      onChosen(name);
      if (sort === "picture") fitBackgrounds(project, [name]);
    });
  }
  async function upload(file: File): Promise<void> {
    status.textContent = `Reading ${file.name}…`;
    try {
      const read = await readUpload(file, sort);
      if (!dialog.open) return;
      status.textContent = "";
      const standing = standingOf(project, read);
      const answer = await askUse([], standing === "rival" ? [read] : []);
      if (answer === null) return;
      finish(() => {
        if (standing !== "wanted" && !answer.replaces) return storeBeside(project, read);
        storeAs(project, read);
        return read.name;
      });
    } catch (error) {
      status.textContent = reasonIn(error);
    }
  }
  const tiles = offersOf(project, sort).map(({ name, label, group, bytes }) => {
    const pick = button("", "pick", () => finish(() => (borrow(project, sort, name), name)));
    pick.append(sort === "picture" ? thumbnail(bytes) : "", element("span", {}, label));
    const tile = element("li", {}, sort === "sound" ? hearButton(bytes, label) : "", pick);
    return { tile, group, words: plain(`${label} ${name} ${inWords(name)}`) };
  });
  const sections = [...new Set(tiles.map(({ group }) => group))].map((title) =>
    element(
      "section",
      {},
      element("h3", {}, title),
      element(
        "ul",
        { class: `tiles ${sort}s` },
        ...tiles.filter(({ group }) => group === title).map(({ tile }) => tile),
      ),
    ),
  );
  const search = element("input", {
    type: "search",
    "aria-label": "Search",
    placeholder: "Search",
  });
  // On a touch screen, a keyboard would cover the pictures.
  search.autofocus = matchMedia("(pointer: fine)").matches;
  search.addEventListener("input", () => {
    const sought = plain(search.value).split(" ");
    for (const { tile, words } of tiles)
      tile.hidden = !sought.every((word) => words.includes(word));
    for (const section of sections) section.hidden = !section.querySelector("li:not([hidden])");
    status.textContent = sections.every(({ hidden }) => hidden) ? `No ${sort} has that name.` : "";
  });
  const own = button(`Upload a ${sort}…`, "primary", () =>
    chooseFiles({ accept: ACCEPTED[sort], ...(onFiles && { multiple: "" }) }, (files) => {
      if (onFiles === undefined) return void (files[0] && upload(files[0]));
      dialog.close();
      onFiles(files);
    }),
  );
  const dialog = openDialog(
    `Choose a ${sort}`,
    "art-picker",
    element("div", { class: "row" }, search, own),
    status,
    element("div", { class: "offers" }, ...sections),
  );
  dialog.addEventListener("close", hush);
}

/** Without accents, which nobody types in a search. */
function plain(text: string): string {
  return fold(text).normalize("NFD").replace(/\p{M}/gu, "");
}

function offersOf(project: Project, sort: AssetSort): Offer[] {
  const shelf = new AssetShelf(project, sort);
  const holdings = holdingsOf(project, sort);
  const group = "In this game";
  const used = new Set(
    holdings
      .filter(({ uses }) => uses.length > 0)
      .map(({ name }) => fold(withoutFrameNumber(name))),
  );
  // Numbered pictures that nothing shows yet may have been meant as frames.
  const unplayed = shelf.animations().filter((name) => sort === "picture" && !used.has(fold(name)));
  return [
    ...holdings.map((holding) => ({
      name: holding.name,
      label: labelOf(project, sort, holding),
      group,
      bytes: firstBytesOf(project, holding),
    })),
    ...unplayed.map((name) => ({
      name,
      label: `${name}, animated`,
      group,
      bytes: firstBytesOf(project, { paths: shelf.pathsOf(name) }),
    })),
    ...stockBeside(shelf, sort).flatMap((stock) =>
      [...stock.files.values()].slice(0, 1).map((bytes) => ({ ...stock, bytes })),
    ),
  ];
}
