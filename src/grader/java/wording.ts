// Java's messages, without what only the grader's way of running the code puts into them.
import type { Event } from "../sandbox/protocol";
import { PACKAGE } from "./wire";

const PREFIXES = new RegExp(
  `\\b(${PACKAGE}|java\\.(lang|util|io)|processing\\.core)[./](?=[A-Z])`,
  "g",
);
const OF_PROCESSING = /location: (class EscapeRoom|.*\b(PApplet|PImage))$|in class PApplet/;
const CONTRACT =
  "Of Processing, only size, loadImage, image(picture, x, y), mouseX, mouseY and mousePressed are in the contract.";
const NO_BREAK_SPACE =
  "That is a non-breaking space, which comes with text pasted from a web page. Type a space in its place.";

/** The lines of a printed stack trace that are not the student's. */
const OUR_FRAME = /^\tat (escaperoomgrader\.|\S*\.reflect\.|.*\(Unknown Source\))/;

export function plainEvent(event: Event): Event[] {
  if (event[0] === "aside")
    return OUR_FRAME.test(event[1]) ? [] : [["aside", plainError(event[1])]];
  const isError = event[0] === "failed" || event[0] === "caught";
  return [isError ? [event[0], plainError(event[1]), event[2]] : event];
}

function plainError(message: string): string {
  return message.replace(PREFIXES, "");
}

export function plainProblem(message: string): string {
  const text = plainError(message)
    .replace(/;?\s*\n\s*/g, "; ")
    .replace(/ +/g, " ")
    .slice(0, 400);
  if (text.includes("'\\u00a0'")) return `${text}. ${NO_BREAK_SPACE}`;
  return OF_PROCESSING.test(text) ? `${text}. ${CONTRACT}` : text;
}
