import { KIND_NAMES, kindOf, shapeOf } from "../../room/game/kinds";
import { openDialog } from "../dialog";
import { element } from "../dom";

const EFFECTS = [
  ["stairs, -rug", "Shows one thing, and hides another."],
  ["+coin", "Puts an item in the inventory."],
  [">cellar", "Goes to another room."],
  ["~chime", "Plays a sound."],
  ["!win", "Wins the game, as does showing a thing named winner."],
];
const NOTES = [
  ["title: My Game", "Names the game."],
  ["hint: key: What is locked?", "The first hint for a stuck player."],
  ["label: key: small brass key", "What a thing is called aloud."],
  ["picture: backDoor: door", "Another picture than its name."],
  ["speed: cat: 2", "Pictures a second, for cat1, cat2 and so on."],
];
const KEYS = [
  ["Ctrl+Space", "Offers the names that fit. Tab takes the first."],
  ["F8", "Goes to the next problem."],
  ["Ctrl+S", "Saves a zip."],
];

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
    ...section("Effects, with commas between", EFFECTS),
    ...section("Other lines", NOTES),
    ...section("Keys", KEYS),
  );
  openDialog("How to write a room", "cheat-sheet", content);
}
