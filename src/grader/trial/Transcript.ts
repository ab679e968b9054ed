import { ROOM_FILE } from "../assignment";
import type { Mouse } from "../checks/mouse";
import type { Program } from "../Program";
import { type Event, type Instruction, USUAL_PICTURE } from "../sandbox/protocol";
import { show } from "./show";

export interface Drawing {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Frame {
  readonly mouse: Mouse;
  readonly drawn: Drawing[];
  readonly printed: string[];
  /** The watched methods that ran. */
  readonly called: string[];
  /** What each update() returned, in words. */
  readonly returned: string[];
}

/** What a case has done so far, gathered from its instructions and their events. */
export class Transcript {
  readonly frames: Frame[] = [];
  readonly printed: string[] = [];
  /** Every line that is not one of the game's messages, from either stream. */
  readonly debugging: string[] = [];
  readonly loaded: string[] = [];
  readonly read: string[] = [];
  readonly sizes: number[][] = [];
  readonly entered: string[] = [];
  readonly caught: { message: string; stack: string }[] = [];
  /** The things that the case has made or put in the room file. */
  readonly thingNames: Set<string> = new Set();

  private readonly messages: Set<string> = new Set();
  private readonly pictures: Map<string, readonly [number, number]> = new Map();
  private readonly namesByPath: Map<string, string> = new Map();
  private background: string = "";

  constructor(private readonly isSamePath: Program["isSamePath"]) {}

  isMessage(line: string): boolean {
    return line.startsWith("WARNING") || this.messages.has(line.trim());
  }

  add(instruction: Instruction, events: readonly Event[]): void {
    this.learn(instruction);
    const texts: Record<"print" | "aside", string[]> = { print: [], aside: [] };
    for (const event of events) {
      if (event[0] === "print" || event[0] === "aside") texts[event[0]].push(event[1]);
      else if (event[0] === "read") this.read.push(this.plainRoomPath(event[1]));
      else if (event[0] === "load") this.loaded.push(this.pictureName(event[1]));
      else if (event[0] === "image") this.draw(this.pictureName(event[1]), event[2], event[3]);
      else if (event[0] === "size") this.sizes.push([event[1], event[2]]);
      else if (event[0] === "enter") this.enter(event[1]);
      else if (event[0] === "caught") this.caught.push({ message: event[1], stack: event[2] });
    }
    for (const line of linesOf(this.joined(texts.print))) this.print(line);
    for (const line of linesOf(texts.aside.join(""))) this.debugging.push(line);
  }

  addResult(instruction: Instruction, value: unknown): void {
    if (instruction[0] !== "call" || instruction[2] !== "update") return;
    this.frames.at(-1)?.returned.push(`${instruction[1]}.update() returned ${show(value)}`);
  }

  private learn(instruction: Instruction): void {
    if (instruction[0] === "mouse") {
      const [, x, y, pressed] = instruction;
      const mouse: Mouse = [x, y, pressed ? "down" : "up"];
      this.frames.push({ mouse, drawn: [], printed: [], called: [], returned: [] });
    } else if (instruction[0] === "picture") {
      this.pictures.set(instruction[1], [instruction[2], instruction[3]]);
    } else if (instruction[0] === "room") {
      this.learnRoom(instruction[1] ?? "");
    } else if (instruction[0] === "create" && instruction[2] === "Action") {
      const [, , , first] = instruction;
      const hasMessage = typeof first === "string" && !first.startsWith("$");
      // Printing a message that is not there is a fault of the game, and not debugging.
      for (const text of hasMessage ? [first.trim()] : ["null", "undefined"])
        this.messages.add(text);
    } else if (instruction[0] === "create" && typeof instruction[3] === "string") {
      this.thingNames.add(instruction[3].trim());
    }
  }

  /** A message has a line to itself even if debugging output has left the line open. */
  private joined(pieces: readonly string[]): string {
    return pieces
      .map((piece, index) => {
        const before = pieces[index - 1] ?? "\n";
        const isOpen = !before.endsWith("\n") && !this.isMessage(before);
        return isOpen && this.isMessage(piece) ? `\n${piece}` : piece;
      })
      .join("");
  }

  private learnRoom(text: string): void {
    const [background = "", introduction = "", ...lines] = text.split(/\r\n|\r|\n/);
    this.background = background.trim();
    this.messages.add(introduction.trim());
    for (const line of lines.filter((line) => line.includes(":"))) {
      const fields = line.split(":").map((field) => field.trim());
      this.thingNames.add(fields[1] ?? "");
      this.messages.add(fields[/^\s*d/i.test(line) ? 5 : 4] ?? "");
    }
  }

  private print(written: string): void {
    const line = written.replace(/(?<=^WARNING: [\w ]+ file: ).+?(?=( line: \d+)?$)/, (path) =>
      this.plainRoomPath(path),
    );
    this.printed.push(line);
    this.frames.at(-1)?.printed.push(line);
    if (!this.isMessage(line)) this.debugging.push(line);
  }

  private enter(method: string): void {
    this.entered.push(method);
    this.frames.at(-1)?.called.push(method);
  }

  private draw(name: string, x: number, y: number): void {
    const [width, height] = this.pictures.get(name) ?? USUAL_PICTURE;
    this.frames.at(-1)?.drawn.push({ name, x, y, width, height });
  }

  private plainRoomPath(path: string): string {
    return this.isSamePath(path, ROOM_FILE) ? ROOM_FILE : path;
  }

  private pictureName(path: string): string {
    const stem = /([^\\/]*)\.png$/i.exec(path)?.[1] ?? "";
    const name =
      this.namesByPath.get(path) ??
      [...this.thingNames, this.background, stem].find((known) =>
        this.isSamePath(path, `images/${known}.png`),
      ) ??
      `the file ${path}`;
    this.namesByPath.set(path, name);
    return name;
  }
}

function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
}
