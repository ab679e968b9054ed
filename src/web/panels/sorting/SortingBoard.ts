import { dealPartners } from "../../../adventure/puzzles/deal";
import { isRightSorting, isWholeSorting } from "../../../adventure/puzzles/judge";
import type { Point } from "../../../room/game/geometry";
import type { Piece, Puzzle } from "../../../room/game/puzzle";
import { button, element } from "../../dom";
import { carrying, type Drag, onDrag } from "../drag";
import type { Contents, Frame } from "../makers";
import { cardOf, faceOf, moveFocus } from "../pieces";

/** A left-hand side, or a group. */
interface Place {
  readonly piece: Piece;
  readonly root: HTMLElement;
  readonly name: HTMLButtonElement;
  readonly heap: HTMLElement;
}

interface Card {
  readonly piece: Piece;
  readonly root: HTMLButtonElement;
  /** Its gap in the tray, which keeps its size, so that the other cards stay where they are. */
  readonly home: HTMLElement;
  place: Place | null;
}

/** Cards go from a tray to their places: by a drag, or by choosing one of each, in either order. */
export class SortingBoard implements Contents {
  readonly body: HTMLElement;
  readonly instruction: string;
  readonly submit: HTMLElement;
  readonly widths: readonly number[] = [27, 40];
  private readonly tray: HTMLElement = element("div", { class: "tray", role: "group" });
  private readonly cards: readonly Card[];
  private readonly places: readonly Place[];
  private chosenCard: Card | null = null;
  private chosenPlace: Place | null = null;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly frame: Frame,
    private readonly sort: "pairs" | "groups",
  ) {
    const { t } = frame;
    this.cards = dealPartners(puzzle, Math.random).map((piece) => this.createCard(piece));
    this.places = puzzle.parts.map(({ piece }) => this.createPlace(piece));
    this.tray.ariaLabel = t("panel-cards");
    this.tray.append(...this.cards.map(({ home }) => home));
    this.tray.addEventListener("click", () => this.chosenCard && this.put(this.chosenCard, null));
    const places = element("div", { class: "places" }, ...this.places.map(({ root }) => root));
    this.body = element("div", { class: `sorting ${sort}` }, this.tray, places);
    this.instruction = sort === "pairs" ? t("panel-match-how") : t("panel-groups-how");
    this.submit = button(t("panel-check"), "submit", () => this.check());
    this.choose(null, null);
  }

  focus(): void {
    this.body.querySelector("button")?.focus({ preventScroll: true });
  }

  onKey(event: KeyboardEvent): void {
    const focused = this.cards.find(({ root }) => root === document.activeElement);
    if (event.key === "Escape" && (this.chosenCard ?? this.chosenPlace) !== null) {
      event.preventDefault();
      this.choose(null, null);
    } else if (focused && (event.key === "Delete" || event.key === "Backspace")) {
      this.put(focused, null);
      focused.root.focus();
    } else moveFocus(event, [...this.body.querySelectorAll("button")]);
  }

  private createCard(piece: Piece): Card {
    const root = cardOf(piece, this.frame);
    const gap = element(
      "span",
      { class: "card gap", "aria-hidden": "true" },
      faceOf(piece, this.frame),
    );
    const card: Card = {
      piece,
      root,
      home: element("div", { class: "home" }, gap, root),
      place: null,
    };
    root.addEventListener("click", (event) => {
      event.stopPropagation();
      this.pressCard(card, event);
    });
    onDrag(root, (from) => this.drag(card, from));
    return card;
  }

  private createPlace(piece: Piece): Place {
    const name = element("button", { type: "button", class: "name" }, faceOf(piece, this.frame));
    const heap = element("div", { class: "heap" });
    const place = { piece, name, heap, root: element("div", { class: "place" }, name, heap) };
    place.root.addEventListener("click", (event) => {
      if (this.chosenCard !== null) this.putAndGoOn(this.chosenCard, place, event);
      else this.choose(null, this.chosenPlace === place ? null : place);
    });
    return place;
  }

  private pressCard(card: Card, event: MouseEvent): void {
    const { chosenCard, chosenPlace } = this;
    if (chosenPlace !== null) return this.putAndGoOn(card, chosenPlace, event);
    // A full place is mostly cards, and a press on one of them means the place.
    if (chosenCard !== null && card.place !== null && card.place !== chosenCard.place)
      return this.putAndGoOn(chosenCard, card.place, event);
    this.choose(chosenCard === card ? null : card, null);
    if (this.chosenCard !== null && event.detail === 0)
      (card.place ?? this.freePlace())?.name.focus();
  }

  private freePlace(): Place | undefined {
    const isFree = (place: Place): boolean => this.sort === "groups" || !this.heapOf(place).length;
    return this.places.find(isFree) ?? this.places[0];
  }

  /** A keyboard is taken on to the next card, and after the last to the button. */
  private putAndGoOn(card: Card, place: Place, { detail }: MouseEvent): void {
    this.put(card, place);
    if (detail > 0) return;
    const next = this.cards.find((each) => each.place === null);
    (next === undefined || isWholeSorting(this.puzzle, this.heaps())
      ? this.submit
      : next.root
    ).focus();
  }

  private put(card: Card, place: Place | null): void {
    const { t, tell, announce } = this.frame;
    const ousted = this.cards.find((other) => place !== null && other.place === place);
    if (ousted !== undefined && this.sort === "pairs") this.lay(ousted, card.place);
    this.lay(card, place);
    this.choose(null, null);
    tell();
    announce(card.root.ariaLabel ?? t("panel-put-back", { piece: card.piece.text }));
  }

  private lay(card: Card, place: Place | null): void {
    card.place = place;
    (place?.heap ?? card.home).append(card.root);
    card.root.ariaLabel =
      place && this.frame.t("panel-placed", { piece: card.piece.text, place: place.piece.text });
  }

  private choose(card: Card | null, place: Place | null): void {
    this.chosenCard = card;
    this.chosenPlace = place;
    for (const each of this.cards) each.root.ariaPressed = String(each === card);
    for (const each of this.places) each.name.ariaPressed = String(each === place);
    this.body.classList.toggle("inviting", card !== null);
  }

  private drag(card: Card, from: Point): Drag {
    const isAt = (part: HTMLElement, point: Point | null): boolean =>
      point !== null && part.contains(document.elementFromPoint(point.x, point.y));
    const mark = (point: Point | null): void => {
      for (const { root } of this.places) root.classList.toggle("under", isAt(root, point));
    };
    this.choose(card, null);
    const drag = carrying(card.root, from, {
      move: mark,
      end: (point) => {
        mark(null);
        card.root.classList.remove("lifted");
        const place = this.places.find(({ root }) => isAt(root, point));
        if (place !== undefined || isAt(this.tray, point)) this.put(card, place ?? null);
        else this.choose(null, null);
      },
    });
    card.root.classList.add("lifted");
    return drag;
  }

  private heapOf(place: Place): Piece[] {
    return this.cards.filter((card) => card.place === place).map(({ piece }) => piece);
  }

  private heaps(): Piece[][] {
    return this.places.map((place) => this.heapOf(place));
  }

  private check(): void {
    const { t, tell, answer } = this.frame;
    if (isWholeSorting(this.puzzle, this.heaps()))
      answer(isRightSorting(this.puzzle, this.heaps()));
    else tell(this.sort === "pairs" ? t("panel-match-first") : t("panel-groups-first"));
  }
}
