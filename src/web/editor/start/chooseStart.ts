// The first thing that a new author sees, and what the New button opens.
import type { AssetSort } from "../../../project/AssetShelf";
import { usesIn } from "../../../project/holdings";
import { emptyGame, gameFrom } from "../../../project/newGames";
import { Project } from "../../../project/Project";
import { at } from "../../../room/game/game";
import { openDialog } from "../../dialog";
import { button, element } from "../../dom";
import { chooseFiles } from "../../files";
import { addFiles } from "../media/addFiles";
import { borrow, DATA, type LateGame, loadGame, QUIZ, SHIPPED, STOCK } from "../media/library";
import { pictureUrl } from "../media/pictureUrl";
import type { GameOpener } from "../store/GameOpener";
import type { Workbench } from "../Workbench";
import "./start.css";

const SNAPSHOTS = ["library", "harbour", "lab"];

export function chooseStart(bench: Workbench, opener: GameOpener): void {
  function card(title: string, about: string, picture: Node, start: () => void): HTMLElement {
    const choice = button(title, "", start);
    choice.prepend(picture);
    return element("li", {}, choice, element("p", {}, about));
  }
  function begin(project: Project): void {
    dialog.close();
    void opener.openNew(project);
  }
  function gameCard(title: string, about: string, project: Project): HTMLElement {
    return card(title, about, coverOf(project), () => begin(project));
  }
  function lateCard(game: LateGame): HTMLElement {
    const cover = element("span", { class: "cover" }, element("img", { src: game.cover, alt: "" }));
    const fault = element("p", { class: "fault", role: "alert" });
    async function start(): Promise<void> {
      if (item.ariaBusy === "true") return;
      [item.ariaBusy, fault.textContent] = ["true", ""];
      const project = await loadGame(game);
      item.ariaBusy = "false";
      if (project === null) fault.textContent = `It needs ${game.script} beside this page.`;
      // The author may have chosen something else meanwhile.
      else if (dialog.open) begin(project);
    }
    const item = card(game.title, sizeOf(game.rooms, game.things), cover, () => void start());
    item.append(fault);
    return item;
  }
  async function startFromPhotos(files: File[]): Promise<void> {
    dialog.close();
    if (await opener.openNew(furnished(emptyGame(newId()))))
      bench.notify(await addFiles(bench, files, null, "rooms"));
  }
  const snapshots = SNAPSHOTS.flatMap((name) => [...(STOCK.picture.get(name)?.files ?? [])]).map(
    ([, bytes]) => element("img", { src: pictureUrl(bytes), alt: "" }),
  );
  const dialog = openDialog(
    "Make an escape room",
    "start",
    element(
      "ul",
      {},
      card(
        "From my photos",
        "Each photo becomes a room. They stay on this device.",
        element("span", { class: "cover snapshots" }, ...snapshots),
        () =>
          chooseFiles({ accept: "image/*", multiple: "" }, (files) => void startFromPhotos(files)),
      ),
      gameCard(
        "A class quiz",
        "Three rooms with every sort of question. Put in your own.",
        furnished(gameFrom(QUIZ, newId())),
      ),
      gameCard("Empty", "One bare room, to fill as you like.", furnished(emptyGame(newId()))),
    ),
    element("h3", {}, "Or change a finished game"),
    element(
      "ul",
      { class: "finished" },
      ...SHIPPED.map(({ title, open }) => {
        const project = open();
        const about = sizeOf(project.rooms().length, project.read().game.things.length);
        return gameCard(title, about, project);
      }),
      ...DATA.lateGames.map(lateCard),
    ),
    button("Open a game of your own…", "", () => {
      dialog.close();
      void opener.openDialog();
    }),
  );
}

function sizeOf(rooms: number, things: number): string {
  return `${rooms === 1 ? "One room" : `${rooms} rooms`}, ${things} things.`;
}

/** `crypto.randomUUID` is missing on a page that is served over plain http. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join(
    "-",
  );
}

/** With the built-in files that it names, and nothing to undo. */
function furnished(project: Project): Project {
  for (const sort of ["picture", "sound"] satisfies AssetSort[])
    for (const name of usesIn(project.readAll(), sort).keys()) borrow(project, sort, name);
  return new Project(project.files, project.start);
}

/** Its first room, as it starts. */
function coverOf(project: Project): HTMLElement {
  const { game, pictures } = project.read();
  const { width, height } = game.size;
  const image = (name: string | undefined, style: string): HTMLElement[] =>
    pictures
      .filter((picture) => picture.name === name)
      .map(({ bytes }) => element("img", { src: pictureUrl(bytes), alt: "", style }));
  const things = game.things
    .filter(({ room, hidden }) => room === 0 && !hidden)
    .flatMap((thing) =>
      image(
        thing.pictures[0],
        `left: ${(100 * thing.x) / width}%; top: ${(100 * thing.y) / height}%; width: ${(100 * thing.width) / width}%`,
      ),
    );
  const background = image(at(game.rooms, 0).background, "width: 100%; height: 100%");
  const scene = element(
    "span",
    { style: `aspect-ratio: ${width / height}` },
    ...background,
    ...things,
  );
  return element("span", { class: "cover" }, scene);
}
