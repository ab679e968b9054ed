import type { Piece } from "../../room/game/puzzle";
import { element } from "../dom";
import type { Kit } from "./makers";

/** A piece's picture, or its words. */
export function faceOf({ text, picture }: Piece, { pictureUrl }: Kit): HTMLElement {
  const src = picture === null ? null : pictureUrl(picture);
  if (src === null) return element("span", { class: "face", dir: "auto" }, text);
  return element("img", { class: "face", src, alt: text });
}

export function cardOf(piece: Piece, kit: Kit): HTMLButtonElement {
  return element("button", { type: "button", class: "card" }, faceOf(piece, kit));
}

/** Arrow keys go from one of the buttons to the next, as Tab does. */
export function moveFocus(event: KeyboardEvent, buttons: readonly HTMLElement[]): void {
  const index = buttons.findIndex((button) => button === document.activeElement);
  if (index < 0 || stepOf(event) === 0) return;
  event.preventDefault();
  buttons.at((index + stepOf(event)) % buttons.length)?.focus();
}

/** 1 for an arrow key that points onwards, -1 for one that points back, and otherwise 0. */
export function stepOf({ key, target }: KeyboardEvent): number {
  const right = target instanceof Element && getComputedStyle(target).direction === "rtl" ? -1 : 1;
  return { ArrowDown: 1, ArrowUp: -1, ArrowRight: right, ArrowLeft: -right }[key] ?? 0;
}
