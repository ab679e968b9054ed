import type { Action } from "../../core/Action";
import type { ClickableThing } from "../../core/ClickableThing";
import type { DragAndDroppableThing } from "../../core/DragAndDroppableThing";
import type { DraggableThing } from "../../core/DraggableThing";
import type { EscapeRoom } from "../../core/EscapeRoom";
import type { PApplet, PImage } from "../../core/processing";
import type { Thing } from "../../core/Thing";
import type { VisibleThing } from "../../core/VisibleThing";
import { CLASS_NAMES, type ClassName } from "../assignment";
import { THE_ACTION } from "../checks/cases";
import type { Mouse } from "../checks/mouse";
import { createMockP5, type MockP5, type MockP5Call } from "../mockP5";

export interface Classes {
  readonly Action: typeof Action;
  readonly Thing: typeof Thing;
  readonly VisibleThing: typeof VisibleThing;
  readonly ClickableThing: typeof ClickableThing;
  readonly DraggableThing: typeof DraggableThing;
  readonly DragAndDroppableThing: typeof DragAndDroppableThing;
  readonly EscapeRoom: typeof EscapeRoom;
}

const MESSAGE = "The action's message.";
const MOST_EVENTS = 5000;
const LONGEST_LINE = 300;

/** The bench on which a case works with the classes, and the record of what they did. */
export class Lab {
  readonly frames: Mouse[] = [];
  readonly printed: string[] = [];
  readonly loaded: string[] = [];
  readonly sizes: number[][] = [];
  /** What the latest frame drew. */
  drawn: string[] = [];
  picturesDrawn: number = 0;
  /** A fault that counts even if the code under test catches the error. */
  breach: string | null = null;

  private readonly knownTexts = new Set([MESSAGE]);
  private events: number = 0;
  private sharedAction: Action | null = null;
  private readonly mock: MockP5 = createMockP5({
    sizeOf,
    onCall: (call) => this.record(call),
    onBreach: (message) => (this.breach ??= message),
  });
  readonly processing: PApplet = this.mock.processing;

  constructor(readonly classes: Classes) {}

  print(text: string): void {
    this.countEvents(1 + Math.floor(text.length / LONGEST_LINE));
    this.printed.push(text.slice(0, LONGEST_LINE));
  }

  /** The printed lines that a room or the shared action could say: debugging output is left out. */
  messages(): string[] {
    return this.printed.filter(
      (line) => line.startsWith("WARNING") || this.knownTexts.has(line.trim()),
    );
  }

  action(): Action {
    return (this.sharedAction ??= new this.classes.Action(MESSAGE));
  }

  inactive(name: string): Thing {
    const thing = new this.classes.Thing(name);
    thing.deactivate();
    return thing;
  }

  visible(name: string = "koala", x: number = 100, y: number = 200): VisibleThing {
    return new (this.connected().VisibleThing)(name, x, y);
  }

  clickable(): ClickableThing {
    return new (this.connected().ClickableThing)("koala", 100, 200, this.action());
  }

  draggable(x: number = 100): DraggableThing {
    return new (this.connected().DraggableThing)("key", x, 200);
  }

  droppable(target: VisibleThing): DragAndDroppableThing {
    return new (this.connected().DragAndDroppableThing)("key", 100, 200, target, this.action());
  }

  /** The classes, once things have been given the mock. */
  connected(): Classes {
    this.classes.Thing.setProcessing(this.processing);
    return this.classes;
  }

  newRoom(readFile: (path: string) => string | null, ...roomFile: [string?]): EscapeRoom {
    return new this.classes.EscapeRoom(this.processing, readFile, ...roomFile);
  }

  loadRoom(text: string | null): EscapeRoom {
    for (const field of text?.split(/[:\r\n]/) ?? []) this.knownTexts.add(field.trim());
    const room = this.newRoom(() => text);
    room.settings();
    room.setup();
    return room;
  }

  /** Updates a thing once for each frame, and returns what it returned. */
  play(thing: Thing, frames: readonly Mouse[]): unknown[] {
    return frames.map((mouse) => {
      this.beginFrame(mouse);
      return this.describe(thing.update());
    });
  }

  /** Updates several things in each frame, and returns what they returned in the last one. */
  playAll(things: readonly Thing[], frames: readonly Mouse[]): unknown[] {
    let returned: unknown[] = [];
    for (const mouse of frames) {
      this.beginFrame(mouse);
      returned = things.map((thing) => this.describe(thing.update()));
    }
    return returned;
  }

  /** Draws a room once for each frame, and returns what the last one drew. */
  playRoom(room: EscapeRoom, frames: readonly Mouse[]): string[] {
    for (const mouse of frames) {
      this.beginFrame(mouse);
      room.draw();
    }
    return this.drawn;
  }

  describe(result: unknown): unknown {
    if (typeof result !== "object" || result === null) return result;
    return result === this.sharedAction ? THE_ACTION : "some other object";
  }

  namesIn(things: readonly Thing[], ...names: string[]): string[] {
    return things.map((thing) => names.find((name) => thing?.hasName?.(name)) ?? "something else");
  }

  processingSeenBySubclass(): PApplet {
    class Subclass extends this.classes.Thing {
      static seen(): PApplet {
        return Subclass.getProcessing();
      }
    }
    return Subclass.seen();
  }

  /** The nearest of the seven classes that `instance`, a `name`, inherits from. */
  parentOf(instance: object, name: ClassName): string {
    const earlier = CLASS_NAMES.slice(0, CLASS_NAMES.indexOf(name)).reverse();
    return earlier.find((other) => instance instanceof this.classes[other]) ?? "none of them";
  }

  /** Starts watching a method, and returns the list to which each call adds its arguments. */
  watch<T extends object>(owner: T, method: keyof T): unknown[][] {
    const calls: unknown[][] = [];
    const original = owner[method] as (...args: unknown[]) => unknown;
    Reflect.set(owner, method, function (this: unknown, ...args: unknown[]): unknown {
      calls.push(args);
      return original.apply(this, args);
    });
    return calls;
  }

  private beginFrame(mouse: Mouse): void {
    this.frames.push(mouse);
    this.mock.setMouse(mouse.x, mouse.y, mouse.pressed);
    this.drawn = [];
  }

  private record(call: MockP5Call): void {
    this.countEvents(1);
    if (call.method === "size") this.sizes.push([call.width, call.height]);
    if (call.method === "loadImage") this.loaded.push(call.path);
    if (call.method !== "image") return;
    const name = /^images\/(.*)\.png$/.exec(call.path)?.[1] ?? `the file "${call.path}"`;
    this.drawn.push(`${name} at (${call.x}, ${call.y})`);
    this.picturesDrawn++;
  }

  private countEvents(count: number): void {
    this.events += count;
    if (this.events <= MOST_EVENTS) return;
    this.breach ??= "It printed or drew far too much. Is there an endless loop?";
    throw new Error(this.breach);
  }
}

function sizeOf(path: string): PImage {
  const [, width = 60, height = 40] = /_(\d+)x(\d+)/.exec(path) ?? [];
  return { width: Number(width), height: Number(height) };
}
