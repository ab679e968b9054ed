// Steps to put in order: drag one to its place, swap two, or choose one and use the arrow keys.
import { dealSteps } from "../../../adventure/puzzles/deal";
import { isRightRow } from "../../../adventure/puzzles/judge";
import { at } from "../../../room/game/game";
import { clamp, distanceTo, type Point } from "../../../room/game/geometry";
import type { Piece } from "../../../room/game/puzzle";
import { button, element } from "../../dom";
import { carrying, type Drag, onDrag } from "../drag";
import { type Kit, panelMakers } from "../makers";
import { faceOf, moveFocus, stepOf } from "../pieces";
import "./order.css";

const MOST_ABREAST = 5;
const WIDEST_ABREAST = 1.25;

/** A few compact pictures stand side by side. Words and wide pictures need a line each. */
function standAbreast(pieces: readonly Piece[], { pictureSize }: Kit): boolean {
  const isCompact = ({ picture }: Piece): boolean => {
    const size = pictureSize(picture);
    return size !== undefined && size.width <= size.height * WIDEST_ABREAST;
  };
  return pieces.length <= MOST_ABREAST && pieces.every(isCompact);
}

panelMakers().puzzles.order = (puzzle, frame) => {
  const { t } = frame;
  const row = dealSteps(puzzle, Math.random).map((piece) => ({
    piece,
    face: faceOf(piece, frame),
  }));
  const pieces = (): Piece[] => row.map(({ piece }) => piece);
  const isAbreast = standAbreast(pieces(), frame);
  let chosen: number | null = null;
  // The cards stay where they are and the faces move, so neither the focus nor a finger loses its card.
  const cards = row.map((_, index) => {
    const card = element("button", { type: "button", class: "card step" });
    card.classList.toggle("picture-step", isAbreast);
    card.append(element("span"), element("span", { class: "grip" }));
    card.addEventListener("click", () => press(index));
    onDrag(card, (from) => drag(index, from));
    return card;
  });

  function nameAt(index: number): string {
    const piece = at(row, index).piece.text;
    return t("panel-step", { piece, number: index + 1, count: row.length });
  }

  function show(lifted: number | null = null): void {
    for (const [index, card] of cards.entries()) {
      card.firstElementChild?.replaceChildren(at(row, index).face);
      card.ariaLabel = nameAt(index);
      card.ariaPressed = String(index === chosen);
      card.classList.toggle("lifted", index === lifted);
    }
  }

  function shift(from: number, to: number): void {
    row.splice(to, 0, ...row.splice(from, 1));
    frame.tell();
  }

  function press(index: number): void {
    if (chosen !== null && chosen !== index) {
      [row[chosen], row[index]] = [at(row, index), at(row, chosen)];
      frame.tell();
      frame.announce(nameAt(index));
    } else if (chosen === null) frame.announce(t("panel-step-held"));
    chosen = chosen === null ? index : null;
    show();
  }

  function drag(start: number, from: Point): Drag {
    let now = start;
    chosen = null;
    show();
    const moveTo = (index: number): void => {
      if (index !== now) shift(now, index);
      now = index;
    };
    return carrying(at(cards, start), from, {
      move(point) {
        const distances = cards.map((card) => distanceTo(card.getBoundingClientRect(), point));
        moveTo(distances.indexOf(Math.min(...distances)));
        show(now);
      },
      end(point) {
        if (point === null) moveTo(start);
        show();
      },
    });
  }

  function onKey(event: KeyboardEvent): void {
    if (chosen === null) return moveFocus(event, cards);
    if (event.key !== "Escape" && stepOf(event) === 0) return;
    event.preventDefault();
    const to = clamp(chosen + stepOf(event), 0, row.length - 1);
    shift(chosen, to);
    chosen = event.key === "Escape" ? null : to;
    show();
    at(cards, to).focus();
  }

  show();
  return {
    body: element(
      "ol",
      { class: isAbreast ? "steps abreast" : "steps" },
      ...cards.map((card) => element("li", {}, card)),
    ),
    instruction: t("panel-order-how"),
    submit: button(t("panel-check"), "submit", () => frame.answer(isRightRow(puzzle, pieces()))),
    widths: isAbreast ? [28, 22] : [25],
    focus: () => cards[0]?.focus({ preventScroll: true }),
    onKey,
  };
};
