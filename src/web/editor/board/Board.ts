import { at, type ThingData, USUAL_SIZE } from "../../../room/game/game";
import { clamp, type Point, type Size } from "../../../room/game/geometry";
import type { Reading } from "../../../room/readGame";
import { element } from "../../dom";
import "./board.css";
import { pictureUrl } from "../media/pictureUrl";

export interface ArrangeListener {
  onSelect(line: number): void;
  onMove(line: number, place: Point): void;
  /** The author wants to write in the selected line. */
  onEdit(): void;
  onDelete(line: number): void;
}

interface Piece {
  readonly root: HTMLButtonElement;
  /** An element of its own, as Firefox lets no style sheet of a file:// page load a blob. */
  readonly picture: HTMLImageElement;
  thing: ThingData;
  /** What is on show, so that only a change touches the page. */
  look: string;
}

/** A move that is not yet in the text. It is written when the pointer or the key is let go. */
interface Move {
  readonly piece: Piece;
  place: Point;
  readonly grip?: Point;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LONG_STEP = 10;
/** A click that wobbles less than this, in the room's pixels, moves nothing. */
const WOBBLE = 3;
const HELP = "Drag a thing, or use the arrows (Shift: 10). Page Up and Down pick another.";

/** Shows all of a room's things, hidden ones as ghosts, to be dragged or nudged. */
export class ArrangePane {
  readonly board: HTMLElement = element("div", {
    class: "arrange-board",
    tabindex: "-1",
    role: "group",
    "aria-label": "Things",
    "aria-description": HELP,
  });
  readonly caption: HTMLElement = element("p", { class: "caption", role: "status" }, HELP);
  private readonly background: HTMLImageElement = element("img", { alt: "", draggable: "false" });
  private readonly pieces: Piece[] = [];
  private size: Size = USUAL_SIZE;
  private selectedLine: number = 0;
  private move: Move | null = null;

  constructor(private readonly listener: ArrangeListener) {
    const { board } = this;
    board.append(this.background);
    board.addEventListener("pointerdown", (event) => this.grab(event));
    board.addEventListener("pointermove", (event) => this.drag(event));
    board.addEventListener("keydown", (event) => this.onKey(event));
    for (const type of ["pointerup", "focusout"])
      board.addEventListener(type, () => this.finishMove());
    board.addEventListener("keyup", ({ key }) => key in ARROWS && this.finishMove());
    board.addEventListener("dblclick", (event) => this.pieceOf(event) && listener.onEdit());
    board.addEventListener("pointercancel", () => this.cancelMove());
  }

  show({ game, pictures }: Reading, room: number): void {
    // After an edit, the piece in hand may stand for another thing.
    this.cancelMove();
    this.size = game.size;
    this.board.style.setProperty("--aspect", String(game.size.width / game.size.height));
    const byName = new Map(pictures.map((picture) => [picture.name, picture]));
    const backdrop = byName.get(at(game.rooms, room).background);
    this.background.hidden = backdrop === undefined;
    if (backdrop !== undefined) {
      const url = pictureUrl(backdrop.bytes);
      if (this.background.src !== url) this.background.src = url;
      this.background.style.width = `${(100 * backdrop.width) / this.size.width}%`;
      this.background.style.aspectRatio = `${backdrop.width} / ${backdrop.height}`;
      this.background.style.objectFit = "cover";
    }
    const things = game.things.filter((thing) => thing.room === room);
    const hadFocus = this.board.contains(document.activeElement);
    for (const { root } of this.pieces.splice(things.length)) root.remove();
    things.forEach((thing, index) => {
      const bytes = byName.get(at(thing.pictures, 0))?.bytes;
      this.dress(
        (this.pieces[index] ??= this.createPiece(thing)),
        thing,
        bytes && pictureUrl(bytes),
      );
    });
    this.select(this.selectedLine);
    // A line that has come or gone shifts the things among the pieces.
    const selected = this.pieces.find(({ thing }) => thing.line === this.selectedLine);
    if (hadFocus)
      (selected ?? this.pieces[0] ?? { root: this.board }).root.focus({ preventScroll: true });
  }

  select(line: number): void {
    this.selectedLine = line;
    const selected = this.pieces.find(({ thing }) => thing.line === line);
    for (const piece of this.pieces) {
      const [pressed, tabIndex] = [
        String(piece === selected),
        piece === (selected ?? this.pieces[0]) ? 0 : -1,
      ];
      if (piece.root.ariaPressed !== pressed) piece.root.ariaPressed = pressed;
      if (piece.root.tabIndex !== tabIndex) piece.root.tabIndex = tabIndex;
    }
  }

  /** A point of the page, in the room's own pixels. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.board.getBoundingClientRect();
    const scale = this.size.width / width;
    return { x: Math.round((clientX - left) * scale), y: Math.round((clientY - top) * scale) };
  }

  private createPiece(thing: ThingData): Piece {
    const piece = {
      root: element("button", { type: "button" }),
      picture: element("img", { alt: "", draggable: "false" }),
      thing,
      look: "",
    };
    piece.root.addEventListener("focus", () => this.listener.onSelect(piece.thing.line));
    this.board.append(piece.root);
    return piece;
  }

  private dress(piece: Piece, thing: ThingData, url: string | undefined): void {
    const { name, hidden, x, y, width, height } = (piece.thing = thing);
    const look = JSON.stringify([name, hidden, x, y, width, height, url]);
    if (look === piece.look) return;
    const { root, picture } = piece;
    piece.look = look;
    root.className = `piece${hidden ? " ghost" : ""}${url === undefined ? " missing" : ""}`;
    root.ariaLabel = `${name}${hidden ? ", hidden" : ""}`;
    if (url !== undefined && picture.src !== url) picture.src = url;
    root.replaceChildren(url === undefined ? name : picture);
    root.style.setProperty("--area", String(width * height));
    root.style.width = `${(100 * width) / this.size.width}%`;
    root.style.height = `${(100 * height) / this.size.height}%`;
    this.put(piece, thing);
  }

  private put({ root: { style } }: Piece, { x, y }: Point): void {
    style.left = `${(100 * x) / this.size.width}%`;
    style.top = `${(100 * y) / this.size.height}%`;
  }

  private pieceOf({ target }: Event): Piece | undefined {
    return this.pieces.find(({ root }) => root === target);
  }

  private grab(event: PointerEvent): void {
    const piece = this.pieceOf(event);
    if (piece === undefined || !event.isPrimary || event.button !== 0) return;
    piece.root.focus({ preventScroll: true });
    piece.root.setPointerCapture(event.pointerId);
    this.listener.onSelect(piece.thing.line);
    this.move = { piece, place: piece.thing, grip: this.pointOf(event) };
  }

  private drag(event: PointerEvent): void {
    const { move } = this;
    if (move?.grip === undefined || !event.isPrimary) return;
    const { thing } = move.piece;
    const point = this.pointOf(event);
    const by = { x: point.x - move.grip.x, y: point.y - move.grip.y };
    if (move.place !== thing || Math.hypot(by.x, by.y) >= WOBBLE)
      this.preview(move, thing.x + by.x, thing.y + by.y);
  }

  private onKey(event: KeyboardEvent): void {
    const piece = this.pieceOf(event);
    const arrow = ARROWS[event.key];
    const turn = Number(event.key === "PageDown") - Number(event.key === "PageUp");
    if (piece === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow !== undefined) {
      const move = (this.move ??= { piece, place: piece.thing });
      const step = event.shiftKey ? LONG_STEP : 1;
      this.preview(move, move.place.x + arrow.x * step, move.place.y + arrow.y * step);
    } else if (turn !== 0) {
      this.pieces
        .at((this.pieces.indexOf(piece) + turn) % this.pieces.length)
        ?.root.focus({ preventScroll: true });
    } else if (event.key === "Escape") this.cancelMove();
    else if (event.key === "Enter") this.listener.onEdit();
    else if (event.key === "Delete" || event.key === "Backspace") {
      if (!event.repeat) this.listener.onDelete(piece.thing.line);
    } else return;
    event.preventDefault();
  }

  /** A thing may hang over the edge, but its middle stays in the room. */
  private preview(move: Move, x: number, y: number): void {
    const { name, width, height } = move.piece.thing;
    const [left, top] = [-Math.floor(width / 2), -Math.floor(height / 2)];
    move.place = {
      x: clamp(x, left, left + this.size.width - 1),
      y: clamp(y, top, top + this.size.height - 1),
    };
    this.put(move.piece, move.place);
    this.caption.textContent = `${name}: ${move.place.x}, ${move.place.y}`;
  }

  private finishMove(): void {
    if (this.move === null) return;
    const { piece, place } = this.move;
    this.cancelMove();
    if (place.x !== piece.thing.x || place.y !== piece.thing.y)
      this.listener.onMove(piece.thing.line, place);
  }

  private cancelMove(): void {
    if (this.move !== null) this.put(this.move.piece, this.move.piece.thing);
    this.move = null;
    this.caption.textContent = HELP;
  }
}
