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

export const STEP_TITLES = {
  2: "The window and the background",
  3: "Actions and things",
  4: "Visible and clickable things",
  5: "Draggable and droppable things",
  6: "Adding and removing things",
} as const;

export type Step = keyof typeof STEP_TITLES;

export const READABILITY_NOTE =
  "The 10 points for readability are given by a person, and are not in this score.";
