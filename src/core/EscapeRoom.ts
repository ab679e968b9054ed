import { Action } from "./Action";
import { ClickableThing } from "./ClickableThing";
import { DragAndDroppableThing } from "./DragAndDroppableThing";
import { type PApplet, type PImage, println } from "./processing";
import { Thing } from "./Thing";
import { VisibleThing } from "./VisibleThing";

/** The game: it loads a room from a text file, then updates every thing once a frame. */
export class EscapeRoom {
  protected readonly processing: PApplet;
  private readonly readFile: (path: string) => string | null;
  private readonly roomFile: string;
  protected backgroundImage: PImage | null = null;
  protected allThings: Thing[] = [];

  /** Creates a game. `readFile` returns the text of a file, or null if there is no such file. */
  constructor(
    processing: PApplet,
    readFile: (path: string) => string | null,
    roomFile: string = "rooms/computerCenter.room",
  ) {
    this.processing = processing;
    this.readFile = readFile;
    this.roomFile = roomFile;
  }

  /** Runs first, and sets the size of the window. */
  settings(): void {
    this.processing.size(800, 600);
  }

  /** Runs once, and loads the room. */
  setup(): void {
    Thing.setProcessing(this.processing);
    this.allThings = [];
    this.loadRoom(this.roomFile);
  }

  /** Runs once a frame: draws the room, lets each thing respond, then removes inactive things. */
  draw(): void {
    if (this.backgroundImage !== null) this.processing.image(this.backgroundImage, 0, 0);
    // An action may add to the list; this loop reaches the new thing in the same frame.
    for (const thing of this.allThings) {
      const action = thing.update();
      if (action !== null) action.act(this.allThings);
    }
    this.allThings = this.allThings.filter((thing) => thing.isActive());
  }

  /**
   * Reads a room: the background's name, an introduction to print, then one thing per line.
   * Loading stops, with a warning, at the first line that cannot be read.
   */
  protected loadRoom(filename: string): void {
    const text = this.readFile(filename);
    if (text === null) {
      println(`WARNING: Unable to find or load file: ${filename}`);
      return;
    }

    const lines = splitLines(text);
    let lineNumber = 1;
    try {
      this.backgroundImage = this.processing.loadImage(`images/${trimmedAt(lines, 0)}.png`);
      lineNumber = 2;
      println(trimmedAt(lines, 1));

      for (lineNumber = 3; lineNumber <= lines.length; lineNumber++) {
        const line = trimmedAt(lines, lineNumber - 1);
        if (line === "") continue;

        const parts = splitFields(line);
        const letter = line.charAt(0);
        let thing: Thing;
        if (letter.toUpperCase() === "C") thing = this.loadNewClickableThing(parts);
        else if (letter.toUpperCase() === "D") thing = this.loadNewDragAndDroppableThing(parts);
        else throw new Error(`No kind of thing has the letter ${letter}`);

        // A lower-case thing starts inactive. It is listed all the same, so that later lines
        // can find it; the first draw() removes it.
        this.allThings.push(thing);
        if (letter === letter.toLowerCase()) thing.deactivate();
      }
    } catch {
      println(`WARNING: Problem loading file: ${filename} line: ${lineNumber}`);
    }
  }

  /** Returns the first thing with that name, or prints a warning and returns null. */
  private findThingByName(name: string): Thing | null {
    for (const thing of this.allThings) {
      if (thing.hasName(name)) return thing;
    }
    println(`WARNING: Failed to find thing with name: ${name}`);
    return null;
  }

  /** Builds the thing for `C: name: x: y: message: thing to activate (optional)`. */
  private loadNewClickableThing(parts: string[]): ClickableThing {
    const name = trimmedAt(parts, 1);
    const x = parseInteger(trimmedAt(parts, 2));
    const y = parseInteger(trimmedAt(parts, 3));
    const message = trimmedAt(parts, 4);
    const activate = parts.length > 5 ? this.findThingByName(trimmedAt(parts, 5)) : null;
    return new ClickableThing(name, x, y, new Action(message, activate));
  }

  /** Builds the thing for `D: name: x: y: target: message: thing to activate (optional)`. */
  private loadNewDragAndDroppableThing(parts: string[]): DragAndDroppableThing {
    const name = trimmedAt(parts, 1);
    const x = parseInteger(trimmedAt(parts, 2));
    const y = parseInteger(trimmedAt(parts, 3));
    const found = this.findThingByName(trimmedAt(parts, 4));
    const target = found instanceof VisibleThing ? found : null;
    const message = trimmedAt(parts, 5);
    const activate = parts.length > 6 ? this.findThingByName(trimmedAt(parts, 6)) : null;
    return new DragAndDroppableThing(name, x, y, target, new Action(message, activate));
  }
}

// JavaScript's split, trim and parseInt differ from Java's. These functions read text as Java does.

/** Splits text as Scanner.nextLine does: a final line end starts no new line. */
function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** Splits a line as String.split(":") does: empty fields at the end are dropped. */
function splitFields(line: string): string[] {
  const parts = line.split(":");
  while (parts.at(-1) === "") parts.pop();
  return parts;
}

/** Java's `texts[index].trim()`: throws past the end, and trims characters up to the space. */
function trimmedAt(texts: string[], index: number): string {
  const text = texts[index];
  if (text === undefined) throw new Error("A line or a field is missing");
  let start = 0;
  let end = text.length;
  while (start < end && text.charAt(start) <= " ") start++;
  while (start < end && text.charAt(end - 1) <= " ") end--;
  return text.slice(start, end);
}

const INT_MIN = -2147483648;
const INT_MAX = 2147483647;

/** Integer.parseInt: throws unless the whole text is a number that fits in an int. */
function parseInteger(text: string): number {
  const value = Number(text);
  const isWholeNumber = /^[+-]?\d+$/.test(text);
  if (!isWholeNumber || value < INT_MIN || value > INT_MAX) throw new Error(`Not an int: ${text}`);
  return value;
}
