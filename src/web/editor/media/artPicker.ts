import { AssetShelf } from "../../../project/AssetShelf";
import { keyOf } from "../../../room/names";
import { readPictureInfo } from "../../../room/pictures/pictureInfo";
import { openDialog } from "../../dialog";
import { button, element } from "../../dom";
import { addThing, isRoomSized, missingPictures, setBackground } from "../addToRoom";
import { borrow, stockBeside } from "./library";
import { pictureUrl } from "./pictureUrl";
import type { Workbench } from "../Workbench";

interface Art {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly isBackground: boolean;
}

/** These two are parts of the lighthouse's own machinery. */
const NOT_OFFERED = ["inventory", "dark"];

/** The game's own pictures and then the built-in ones. */
function artOf({ project, snapshot }: Workbench): Art[] {
  const shelf = new AssetShelf(project, "picture");
  // Numbered pictures may be things of their own, and not an animation.
  const stills = snapshot.withRoom.game.things
    .flatMap((thing) => [thing, ...thing.views])
    .flatMap(({ pictures }) => (pictures.length === 1 ? pictures : []));
  const own = [...new Set([...shelf.names(), ...stills])].map((name) => ({
    name,
    bytes: project.files.get(shelf.pathsOf(name)[0] ?? ""),
  }));
  const stock = stockBeside(shelf, "picture").map(({ name, files }) => ({
    name,
    bytes: [...files.values()][0],
  }));
  return [...own, ...stock].flatMap(({ name, bytes }) => {
    const info = bytes && readPictureInfo(bytes);
    return info && !NOT_OFFERED.includes(keyOf(name))
      ? [{ name, bytes, isBackground: isRoomSized(info) }]
      : [];
  });
}

export function openArtPicker(bench: Workbench, onUpload: () => void): void {
  const all = artOf(bench);
  function tile({ name, bytes, isBackground }: Art): HTMLElement {
    const choice = button("", "", () => {
      dialog.close();
      const isAwaited = missingPictures(bench).has(keyOf(name));
      borrow(bench.project, "picture", name);
      if (isAwaited) return;
      if (isBackground) setBackground(bench, name);
      else addThing(bench, name, null);
    });
    choice.append(
      element("img", { src: pictureUrl(bytes), alt: "", loading: "lazy" }),
      element("span", {}, name),
    );
    return choice;
  }
  const group = (title: string, areBackgrounds: boolean): HTMLElement[] => [
    element("h3", {}, title),
    element(
      "div",
      { class: "tiles" },
      ...all.filter(({ isBackground }) => isBackground === areBackgrounds).map(tile),
    ),
  ];
  const search = element("input", {
    type: "search",
    "aria-label": "Find a picture",
    placeholder: "Find a picture",
  });
  const upload = button("From a file…", "", () => {
    dialog.close();
    onUpload();
  });
  const dialog = openDialog(
    "Add a picture",
    "art-picker",
    element("div", { class: "row" }, search, upload),
    ...group("Things", false),
    ...group("Backgrounds", true),
  );
  search.addEventListener("input", () => {
    for (const choice of dialog.querySelectorAll<HTMLElement>(".tiles button"))
      choice.hidden = !keyOf(choice.textContent).includes(keyOf(search.value));
  });
}
