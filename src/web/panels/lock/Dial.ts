import { isSameAnswer } from "../../../adventure/puzzles/typedAnswer";
import { at } from "../../../room/game/game";
import type { Piece } from "../../../room/game/puzzle";
import { element } from "../../dom";
import { onDrag } from "../drag";
import type { Frame } from "../makers";
import { faceOf } from "../pieces";

/** In CSS pixels: how far a drag, or a mouse's wheel, goes from one face to the next. */
const DRAG_NOTCH = 36;
const WHEEL_NOTCH = 50;

/** A drum that shows one face, between the next above it and the previous below. */
export class Dial {
  readonly root: HTMLElement;
  readonly window: HTMLElement;
  private readonly above: HTMLElement;
  private readonly below: HTMLElement;
  private index: number;

  constructor(
    private readonly faces: readonly Piece[],
    first: Piece,
    private readonly number: number,
    private readonly frame: Frame,
  ) {
    const { t } = frame;
    this.index = faces.indexOf(first);
    this.window = element("div", {
      role: "spinbutton",
      tabindex: "0",
      "aria-label": t("panel-dial", { number }),
      "aria-valuemin": "0",
      "aria-valuemax": String(faces.length - 1),
    });
    this.above = this.turner(1);
    this.below = this.turner(-1);
    this.root = element("div", { class: "dial" }, this.above, this.window, this.below);
    this.followPointer();
    this.show();
  }

  get face(): Piece {
    return this.faceAt(0);
  }

  turn(by: number): void {
    if (by === 0) return;
    this.index = this.faces.indexOf(this.faceAt(by));
    this.root.style.setProperty("--rolled", String(Math.sign(by)));
    this.show();
    this.frame.tell();
  }

  /** Turns to the next face that starts with a character. Returns whether that is all of it. */
  type(character: string): boolean {
    const onwards = this.faces.map((_, by) => this.faceAt(by + 1));
    const exact = onwards.findIndex(({ text }) => text.toUpperCase() === character);
    const like = onwards.findIndex(({ text }) => isSameAnswer([...text][0] ?? "", character));
    this.turn((exact >= 0 ? exact : like) + 1);
    return like >= 0 && this.faces.every(({ text }) => [...text].length === 1);
  }

  private faceAt(offset: number): Piece {
    const { length } = this.faces;
    return at(this.faces, (((this.index + offset) % length) + length) % length);
  }

  /** A touch screen's reader cannot press arrow keys, so these are real buttons. */
  private turner(by: number): HTMLElement {
    const turner = element("button", { type: "button", tabindex: "-1" });
    turner.addEventListener("click", ({ detail }) => {
      this.turn(by);
      if (detail > 0) this.window.focus();
      else this.frame.announce(this.face.text);
    });
    return turner;
  }

  private followPointer(): void {
    onDrag(this.root, (from) => {
      let turned = 0;
      return {
        move: ({ y }) => {
          const notches = Math.round((y - from.y) / DRAG_NOTCH);
          this.turn(notches - turned);
          turned = notches;
        },
        end: () => this.window.focus(),
      };
    });
    let rolled = 0;
    const roll = (event: WheelEvent): void => {
      event.preventDefault();
      rolled += event.deltaY;
      if (Math.abs(rolled) < WHEEL_NOTCH) return;
      this.turn(-Math.sign(rolled));
      rolled = 0;
    };
    this.root.addEventListener("wheel", roll, { passive: false });
  }

  private show(): void {
    for (const [row, cell] of [this.above, this.window, this.below].entries()) {
      const face = this.faceAt(1 - row);
      cell.replaceChildren(faceOf(face, this.frame));
      if (cell !== this.window)
        cell.ariaLabel = this.frame.t("panel-dial-turn", { number: this.number, face: face.text });
    }
    this.window.ariaValueNow = String(this.index);
    this.window.ariaValueText = this.face.text;
  }
}
