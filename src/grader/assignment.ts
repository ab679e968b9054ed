/** The seven classes, each after those that it builds on. */
export const CLASS_NAMES = [
  "Thing",
  "Action",
  "VisibleThing",
  "ClickableThing",
  "DraggableThing",
  "DragAndDroppableThing",
  "EscapeRoom",
] as const;

export type ClassName = (typeof CLASS_NAMES)[number];

/** Owns the checks that try all seven classes together. */
export const GAME = "Game";

export const ROOM_FILE = "rooms/computerCenter.room";

export const ENDINGS = { typescript: ".ts", java: ".java" } as const;
export type Language = keyof typeof ENDINGS;

export const STEP_TITLES: Readonly<Record<string, string>> = {
  2: "The window and the background",
  3: "Actions and things",
  4: "Visible and clickable things",
  5: "Draggable and droppable things",
  6: "Adding and removing things",
};

/** What a file is known by: its name in lower case, without its folder or ending. */
export function moduleNameOf(path: string): string {
  return path
    .replace(/^.*[\\/]/, "")
    .replace(/\.([jt]s|java)$/i, "")
    .toLowerCase();
}
