// How a picture or a sound is shown in a list.
import type { AssetSort } from "../../../project/AssetShelf";
import type { Holding } from "../../../project/holdings";
import type { Project } from "../../../project/Project";
import { keyOf } from "../../../room/names";
import { button, element } from "../../dom";
import { toggleSound } from "./hear";
import { STOCK } from "./library";
import { pictureUrl } from "./pictureUrl";

export function thumbnail(bytes: Uint8Array): HTMLElement {
  return element("img", { class: "thumbnail", src: pictureUrl(bytes), alt: "", loading: "lazy" });
}

export function hearButton(bytes: Uint8Array, label: string): HTMLElement {
  const hear = button("", "hear", () => toggleSound(bytes, hear));
  hear.ariaLabel = hear.title = `Hear ${label}`;
  hear.ariaPressed = "false";
  return hear;
}

export function firstBytesOf({ files }: Project, { paths }: Pick<Holding, "paths">): Uint8Array {
  return files.get(paths[0] ?? "") ?? new Uint8Array();
}

/** A copy of a built-in file goes by its plain name, and the author's own by the name that they gave it. */
export function labelOf(project: Project, sort: AssetSort, holding: Holding): string {
  const stock = STOCK[sort].get(keyOf(holding.name));
  const [original] = stock?.files.values() ?? [];
  return stock && original?.length === firstBytesOf(project, holding).length
    ? stock.label
    : holding.name;
}
