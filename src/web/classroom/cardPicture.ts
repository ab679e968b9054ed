import { fromBase64 } from "../../export/gameBundle";
import { clamp } from "../../room/game/geometry";
import { spokenLanguage, t } from "../../words/words";
import { element } from "../dom";
import type { Card } from "./card";

const WIDTH = 900;
const MARGIN = 60;
const ROW = 124;
const FACTS_TOP = 440;

/** The card as a PNG, in the colours that `look` has on the page. */
export function cardPicture(card: Card, pupil: string, look: CSSStyleDeclaration): Uint8Array {
  const height = FACTS_TOP + Math.ceil(card.facts.length / 2) * ROW;
  const canvas = element("canvas", { width: String(WIDTH), height: String(height) });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const { direction } = spokenLanguage();
  const inner = WIDTH - 2 * MARGIN;

  function fill(colour: string, y: number, depth: number, inset: number): void {
    context.fillStyle = look.getPropertyValue(colour);
    context.fillRect(inset, y, WIDTH - 2 * inset, depth);
  }

  /** Text that is too wide is set smaller, and past half its size, narrower. */
  function write(text: string, y: number, size: number, isBold: boolean, column?: number): void {
    const room = column === undefined ? inner : inner / 2 - 20;
    const fontOf = (pixels: number): string =>
      `${isBold ? 700 : 400} ${pixels}px ${look.fontFamily}`;
    context.font = fontOf(size);
    context.font = fontOf(size * clamp(room / context.measureText(text).width, 0.5, 1));
    context.fillStyle = look.getPropertyValue(isBold ? "--ink" : "--faint");
    const x = MARGIN + ((column ?? 0) * inner) / 2;
    context.fillText(text, direction === "rtl" ? WIDTH - x : x, y, room);
  }

  context.direction = direction;
  fill("--paper", 0, height, 0);
  fill("--band", 0, 20, 0);
  write(card.title, 116, 54, true);
  write(`${card.outcome} · ${card.date}`, 172, 30, false);
  write(t("card-name"), 256, 28, false);
  write(pupil, 314, 48, true);
  fill("--rule", 338, 3, MARGIN);
  for (const [index, { label, value }] of card.facts.entries()) {
    const y = FACTS_TOP - 34 + Math.floor(index / 2) * ROW;
    write(label, y, 28, false, index % 2);
    write(value, y + 56, 48, true, index % 2);
  }
  return fromBase64(canvas.toDataURL("image/png").replace(/^.*,/, ""));
}
