import { type HighScore, LONGEST_NAME } from "../../maze/highScores";
import type { Maze } from "../../maze/Maze";
import { numeral, t } from "../../words/words";
import { element } from "../dom";
import type { ScoreBook } from "./ScoreBook";
import { directionOf } from "./steeringInput";

const SETTLE_MS = 600;

export function scoreTable(book: ScoreBook): HTMLElement {
  const rows = book
    .list()
    .map(({ name, score }) =>
      element(
        "li",
        {},
        element("span", { dir: "auto" }, name.trim() || t("maze-anonymous")),
        element("b", {}, numeral(score)),
      ),
    );
  return element(
    "div",
    { class: "score-table" },
    rows.length > 0 ? element("ol", {}, ...rows) : element("p", {}, t("maze-no-scores")),
    ...(book.notice === "" ? [] : [element("p", { class: "notice" }, book.notice)]),
  );
}

export function entryOf({ score, levelNumber }: Maze, name: string): HighScore {
  return { name, score, level: levelNumber, time: Date.now() };
}

/**
 * Records a finished game at once, so that closing the page loses nothing. Returns a field that
 * renames the entry as the player types, or null if the score is not among the best.
 */
export function recordScore(book: ScoreBook, maze: Maze, onChange: () => void): HTMLElement | null {
  const entry = entryOf(maze, book.lastName());
  if (!book.record(entry)) return null;
  const input = element("input", {
    maxlength: String(LONGEST_NAME),
    value: entry.name,
    autocomplete: "nickname",
    enterkeyhint: "done",
  });
  input.addEventListener("input", () => {
    book.record({ ...entry, name: input.value });
    onChange();
  });
  // The player may still be steering.
  const readyAt = performance.now() + SETTLE_MS;
  input.addEventListener("keydown", (event) => {
    if (directionOf(event) !== undefined && event.timeStamp < readyAt) event.preventDefault();
  });
  input.addEventListener("focus", () => input.select());
  onChange();
  return element("label", { class: "name" }, t("maze-your-name"), input);
}
