import { AssetShelf, type AssetSort } from "../../../project/AssetShelf";
import { openDialog } from "../../dialog";
import { button, element } from "../../dom";
import { addPictured } from "../addToRoom";
import type { Workbench } from "../Workbench";
import { borrow, stockBeside } from "./library";
import { pictureUrl } from "./pictureUrl";

/** `onChosen` runs in the same step of the history as the storing of the file. */
function choose(bench: Workbench, sort: AssetSort, onChosen: (name: string) => void): void {
  const { project } = bench;
  const shelf = new AssetShelf(project, sort);
  const names = [...shelf.names(), ...stockBeside(shelf, sort).map(({ name }) => name)];
  const tiles = names.map((name) =>
    button(name, "", () => {
      dialog.close();
      project.act(() => {
        borrow(project, sort, name);
        onChosen(name);
      });
    }),
  );
  const dialog = openDialog(
    `Choose a ${sort}`,
    "art-picker",
    element("div", { class: "tiles" }, ...tiles),
  );
}

export function choosePicture(bench: Workbench, onChosen: (name: string) => void): void {
  choose(bench, "picture", onChosen);
}

export function chooseSound(bench: Workbench, onChosen: (name: string) => void): void {
  choose(bench, "sound", onChosen);
}

export function addPicture(bench: Workbench): void {
  choosePicture(bench, (name) => addPictured(bench, name, null));
}

export function thumbnailOf({ project }: Workbench, name: string): string | undefined {
  const bytes = project.files.get(new AssetShelf(project, "picture").pathsOf(name)[0] ?? "");
  return bytes && pictureUrl(bytes);
}
