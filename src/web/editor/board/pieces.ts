// The things of a room, as buttons on the board.
import type { PictureAsset } from "../../../room/files/Assets";
import type { ThingData } from "../../../room/game/game";
import type { Box, Size } from "../../../room/game/geometry";
import { element } from "../../dom";
import { pictureUrl } from "../media/pictureUrl";

export interface Piece {
  readonly root: HTMLButtonElement;
  /** An element of its own, as Firefox lets no style sheet of a file:// page load a blob. */
  readonly picture: HTMLImageElement;
  thing: ThingData;
  /** What is on show, so that only a change touches the page. */
  shown: readonly unknown[];
}

export function createPiece(thing: ThingData): Piece {
  return {
    root: element("button", { type: "button", tabindex: "-1", "aria-pressed": "false" }),
    picture: element("img", { alt: "", draggable: "false" }),
    thing,
    shown: [],
  };
}

export function dress(
  piece: Piece,
  thing: ThingData,
  asset: PictureAsset | undefined,
  room: Size,
): void {
  const { name, hidden, drawn, x, y, width, height } = (piece.thing = thing);
  const bytes = asset?.bytes;
  const shown = [name, hidden, drawn, x, y, width, height, bytes, room.width, room.height];
  if (shown.every((value, index) => value === piece.shown[index])) return;
  const { root, picture } = piece;
  const sort = drawn === "not at all" ? "area" : bytes === undefined ? "missing" : "";
  piece.shown = shown;
  root.className = `piece ${sort}${hidden ? " ghost" : ""}`;
  root.ariaLabel = `${name}${hidden ? ", hidden" : ""}`;
  if (bytes !== undefined && picture.src !== pictureUrl(bytes)) picture.src = pictureUrl(bytes);
  root.replaceChildren(bytes === undefined ? "" : picture, sort && element("span", {}, name));
  // An SVG would keep its shape in a box of another, so it gets its own and is then stretched.
  const own = asset?.stretchedFrom;
  const stretch = own ? (height * own.width) / (width * own.height) : 1;
  picture.style.height = stretch === 1 ? "" : `${100 / stretch}%`;
  picture.style.scale = stretch === 1 ? "" : `1 ${stretch}`;
  root.style.setProperty("--area", String(width * height));
  put(root, thing, room);
}

export function put({ style }: HTMLElement, { x, y, width, height }: Box, room: Size): void {
  style.left = `${(100 * x) / room.width}%`;
  style.top = `${(100 * y) / room.height}%`;
  style.width = `${(100 * width) / room.width}%`;
  style.height = `${(100 * height) / room.height}%`;
}
