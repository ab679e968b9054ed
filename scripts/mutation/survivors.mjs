// The mutants that keep all 40 points, and why they should. Any other survivor fails the run.

const entry = (verdict) => (of, line, changes, reason) => ({ verdict, of, line, changes, reason });
const validReading = entry("valid reading");
const equivalent = entry("equivalent");

const stricter = (...comparisons) =>
  comparisons.map((text) => `${text} → ${text.replace("<=", "<")}`);

export const SURVIVORS = [
  validReading(
    "VisibleThing",
    "<=",
    stricter(
      ...["this.x <= x", "x <= right", "this.y <= y", "y <= bottom"],
      ...["other.x <= right", "this.x <= other.x + other.image.width"],
      ...["other.y <= bottom", "this.y <= other.y + other.image.height"],
    ),
    "Edges and touching rectangles may count either way.",
  ),
  ...["ClickableThing", "DraggableThing"].map((of) =>
    validReading(
      of,
      "private mouseWasPressed",
      ["false → true"],
      "A first update has no previous one.",
    ),
  ),
  validReading(
    "Thing",
    "Call Thing.setProcessing first",
    ["Thing.processing === null → false", '"Call Thing.setProcessing first." → ""'],
    "The assignment never calls getProcessing before setProcessing.",
  ),
  validReading(
    "DragAndDroppableThing",
    "this.target === null",
    ["this.target === null → false"],
    "The Java crashes on a null target, so crashing is allowed.",
  ),
  validReading(
    "EscapeRoom",
    "this.backgroundImage !== null",
    ["this.backgroundImage !== null → true"],
    "The Java crashes when no room was loaded, so crashing is allowed.",
  ),
  equivalent(
    "EscapeRoom",
    "protected allThings",
    ['[] → ["Stryker was here"]'],
    "setup() replaces it.",
  ),
  equivalent(
    "EscapeRoom",
    "throw new Error",
    [
      "`No kind of thing has the letter ${letter}` → ``",
      '"A line or a field is missing" → ""',
      "`Not an int: ${text}` → ``",
      "text === undefined → false",
    ],
    "The loader gives one warning for any error, and undefined throws on the next line.",
  ),
  equivalent(
    "EscapeRoom",
    "while (start < end",
    ["start < end → start <= end"],
    "The bounds cross only for blank text, whose slice is empty either way.",
  ),
];
