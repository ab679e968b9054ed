import { at, type ThingData, USUAL_SIZE } from "../../../room/game/game";
import { type Box, contains, type Point, type Size } from "../../../room/game/geometry";
import { Rulebook } from "../../../rules/Rulebook";
import { element } from "../../dom";
import { pictureUrl } from "../media/pictureUrl";
import type { Workbench } from "../Workbench";
import "./board.css";
import { createPiece, dress, type Piece, put } from "./pieces";

const CORNERS = [-1, 1].flatMap((y) => [-1, 1].map((x) => ({ x, y })));
/** Beyond this many, the browser takes too long to stack the pieces by size for the pointer. */
const CROWD = 400;
/** In a crowd, a change lays out and paints only its own sheet of pieces. */
const SHEET = 100;

/** The room, or a close-up in it, as the game starts. It only shows; `Gestures` edits. */
export class Board {
  private readonly background: HTMLImageElement = element("img", { alt: "", draggable: "false" });
  private readonly closeUp: HTMLImageElement = element("img", {
    alt: "",
    draggable: "false",
    class: "close-up",
  });
  /** Round the selected thing, or an area that is being drawn. */
  private readonly frame: HTMLElement = element("div", { class: "frame" });
  private readonly corners = new Map<EventTarget | null, Point>();
  readonly root: HTMLElement = element(
    "div",
    { class: "board", tabindex: "-1", role: "group", "aria-label": "The room's things" },
    this.background,
    this.closeUp,
    this.frame,
  );
  size: Size = USUAL_SIZE;
  showsHidden: boolean = false;
  private readonly pieces: Piece[] = [];
  private readonly sheets: HTMLElement[] = [];
  private marked: { readonly selected?: Piece | undefined; readonly stop?: Piece | undefined } = {};

  constructor(private readonly bench: Workbench) {
    for (const corner of CORNERS) {
      const handle = element("i", { "data-corner": `${corner.x} ${corner.y}` });
      this.corners.set(handle, corner);
      this.frame.append(handle);
    }
  }

  get things(): ThingData[] {
    return this.pieces.map(({ thing }) => thing);
  }

  show(): void {
    const { snapshot, selected, closeUpOwner, pointing } = this.bench;
    const { game, pictures, sources } = snapshot.all;
    const byName = new Map(pictures.map((picture) => [picture.name, picture]));
    const fileRoom = sources.indexOf(snapshot.source);
    const closeUp = closeUpOwner?.closeUp;
    const size = (this.size = game.size);
    this.root.style.setProperty("--aspect", String(size.width / size.height));
    for (const [image, name, place] of [
      [this.background, at(game.rooms, fileRoom).background, { x: 0, y: 0 }],
      [this.closeUp, closeUp?.picture, closeUp?.box],
    ] as const) {
      const asset = byName.get(name ?? "");
      image.hidden = asset === undefined;
      if (asset === undefined || place === undefined) continue;
      if (image.src !== pictureUrl(asset.bytes)) image.src = pictureUrl(asset.bytes);
      put(image, { ...asset, ...place }, size);
    }

    const room = closeUp ? closeUp.room : fileRoom;
    const things = snapshot.things.filter(
      (thing) =>
        thing.room === room &&
        (!thing.hidden || this.showsHidden || pointing || thing === selected),
    );
    const book = things.some(({ views }) => views.length > 0) ? new Rulebook(game) : null;
    const hadFocus = this.root.contains(document.activeElement);
    for (const { root } of this.pieces.splice(things.length)) root.remove();
    this.root.classList.toggle("crowded", things.length > CROWD);
    things.forEach((thing, index) => {
      const piece = (this.pieces[index] ??= createPiece(thing));
      if (piece.root.parentNode === null) this.sheetFor(index).append(piece.root);
      // An area has no picture of its own, but may have a view.
      const look = book?.viewOf(book.start, thing) ?? (thing.drawn === "not at all" ? null : thing);
      dress(piece, thing, look ? byName.get(at(look.pictures, 0)) : undefined, size);
    });
    this.mark(this.pieces.find(({ thing }) => thing === selected));
    // A line that has come or gone shifts the things among the pieces.
    if (hadFocus && !pointing)
      (this.marked.selected?.root ?? this.root).focus({ preventScroll: true });
  }

  /** Shows a box that is not yet in the text: the selected thing's, or with `isNew`, a new area's. */
  preview(box: Box, isNew: boolean = false): void {
    this.frame.hidden = false;
    put(this.frame, box, this.size);
    if (!isNew && this.marked.selected) put(this.marked.selected.root, box, this.size);
  }

  endPreview(): void {
    const { selected } = this.marked;
    if (selected === undefined) this.frame.hidden = true;
    else this.preview(selected.thing);
  }

  focus(thing?: ThingData): void {
    const piece = this.pieces.find((each) => each.thing.id === thing?.id) ?? this.marked.stop;
    (piece ?? this).root.focus({ preventScroll: true });
  }

  thingOf(event: Event): ThingData | undefined {
    const piece = this.pieces.find(({ root }) => root === event.target);
    if (piece || this.pieces.length <= CROWD || !(event instanceof MouseEvent)) return piece?.thing;
    // As the style sheet has it: the smallest comes first, and the selected one counts half.
    const point = this.pointOf(event);
    const weight = (thing: ThingData): number =>
      (thing.width * thing.height) / (thing === this.marked.selected?.thing ? 2 : 1);
    const under = this.things.filter((thing) => contains(thing, point));
    return under.sort((a, b) => weight(b) - weight(a)).at(-1);
  }

  cornerOf({ target }: Event): Point | undefined {
    return this.corners.get(target);
  }

  /** A point of the page, in the room's own pixels. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.root.getBoundingClientRect();
    const scale = this.size.width / width;
    return { x: Math.round((clientX - left) * scale), y: Math.round((clientY - top) * scale) };
  }

  private sheetFor(index: number): HTMLElement {
    return (this.sheets[Math.floor(index / SHEET)] ??= this.root.appendChild(
      element("div", { class: "pieces-sheet" }),
    ));
  }

  /** The board is one stop for the Tab key. */
  private mark(selected: Piece | undefined): void {
    const [before, stop] = [this.marked, selected ?? this.pieces[0]];
    if (before.selected && before.selected !== selected) before.selected.root.ariaPressed = "false";
    if (selected && before.selected !== selected) selected.root.ariaPressed = "true";
    if (stop) stop.root.tabIndex = 0;
    if (before.stop && before.stop !== stop) before.stop.root.tabIndex = -1;
    this.marked = { selected, stop };
    this.endPreview();
  }
}
