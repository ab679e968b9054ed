import { CONDITIONS } from "../../../room/game/conditions";
import { EFFECTS } from "../../../room/game/effects";
import { KIND_NAMES, kindOf, shapeOf } from "../../../room/game/kinds";
import { LINES } from "../../../room/text/lines";
import { openDialog } from "../../dialog";
import { element } from "../../dom";

const KEYS = [
  ["Ctrl+Space", "Offers the names that fit. Tab takes the first."],
  ["F8", "Goes to the next problem."],
  ["Ctrl+S", "Saves a zip."],
];

function rowsOf(table: Readonly<Record<string, { example: string; summary: string }>>): string[][] {
  return Object.values(table).map(({ example, summary }) => [example, summary]);
}

export function openCheatSheet(): void {
  const section = (title: string, rows: readonly (readonly string[])[]): HTMLElement[] => [
    element("h3", {}, title),
    element(
      "dl",
      {},
      ...rows.flatMap(([code = "", meaning = ""]) => [
        element("dt", {}, code),
        element("dd", {}, meaning),
      ]),
    ),
  ];
  const content = element(
    "div",
    { tabindex: "0", role: "group", "aria-label": "The format" },
    element(
      "p",
      {},
      "A room starts with its background picture and an introduction. Then each line is a thing, named after its picture. A small letter starts it hidden.",
    ),
    ...section(
      "Things",
      KIND_NAMES.map((kind) => [shapeOf(kind), kindOf(kind).summary]),
    ),
    ...section("Effects, with commas between", rowsOf(EFFECTS)),
    ...section("Other lines", rowsOf(LINES)),
    ...section("Conditions, with commas for and", rowsOf(CONDITIONS)),
    ...section("Keys", KEYS),
  );
  openDialog("How to write a room", "cheat-sheet", content);
}
