// Java's messages, without what only the grader's way of running the code puts into them.
import { PACKAGE } from "./wire";

const PREFIXES = new RegExp(
  `\\b(${PACKAGE}|java\\.(lang|util|io)|processing\\.core)[./](?=[A-Z])`,
  "g",
);
const OF_PROCESSING = /location: (class EscapeRoom|.*\b(PApplet|PImage))$|in class PApplet/;
const CONTRACT =
  "Of Processing, only size, loadImage, image(picture, x, y), mouseX, mouseY and mousePressed are in the contract.";

export function plainError(message: string): string {
  return message.replace(PREFIXES, "");
}

export function plainProblem(message: string): string {
  const text = plainError(message)
    .replace(/;?\s*\n\s*/g, "; ")
    .replace(/ +/g, " ")
    .slice(0, 400);
  return OF_PROCESSING.test(text) ? `${text}. ${CONTRACT}` : text;
}
