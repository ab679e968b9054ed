// Short ways to write the steps of a case.
import type { Argument, Case, Creatable, Sight, Step, Value } from "./check";
import type { Mouse } from "./mouse";

export const THE_ACTION = "the action";

export function trying(...steps: (Step | readonly Step[])[]): Case {
  return { steps: steps.flat() };
}

export function create(name: string, type: Creatable, ...args: Argument[]): Step {
  return { create: name, class: type, args };
}

export function call(method: string, ...args: Argument[]): Step {
  return { call: method, args };
}

export function returns(expect: Value, method: string, ...args: Argument[]): Step {
  return { call: method, args, expect };
}

export function play(name: string, ...mouse: Mouse[]): Step {
  return { play: [name], mouse };
}

/** `actingFrames` are the frames, counted from 1, whose update() must return the action. */
export function answers(name: string, mouse: readonly Mouse[], actingFrames: number[]): Step {
  const expect = mouse.map((_, index) => (actingFrames.includes(index + 1) ? THE_ACTION : null));
  return { play: [name], mouse, expect };
}

export function see(sight: Sight, expect: Value, of?: string): Step {
  return of === undefined ? { observe: sight, expect } : { observe: sight, of, expect };
}

export const CONNECT: Step = call("Thing.setProcessing", "$processing");
export const ACTION: Step = create("action", "Action", "Ring.");

export function thing(name: string): Step {
  return create(name, "Thing", name);
}

export function inactive(name: string): Step[] {
  return [thing(name), call(`${name}.deactivate`)];
}

export function visible(name: string, x: number = 100, y: number = 200): Step {
  return create(name, "VisibleThing", name, x, y);
}

export const KOALA: readonly Step[] = [CONNECT, visible("koala")];
export const BELL: readonly Step[] = [
  CONNECT,
  ACTION,
  create("bell", "ClickableThing", "bell", 100, 200, "$action"),
];
export const KEY: readonly Step[] = [CONNECT, create("key", "DraggableThing", "key", 100, 200)];
export const KEY_AND_CHEST: readonly Step[] = [
  CONNECT,
  ACTION,
  visible("chest", 170, 210),
  create("key", "DragAndDroppableThing", "key", 100, 200, "$chest", "$action"),
];

export const NEW_ROOM: readonly Step[] = [create("room", "EscapeRoom"), call("room.settings")];

export function loadRoom(text: string | null): Step[] {
  return [{ room: text }, ...NEW_ROOM, call("room.setup")];
}

/** Give the things other names than the assignment's examples, which students leave in setup(). */
export function roomOf(...things: string[]): string {
  return ["computerCenter", "Hello.", ...things, ""].join("\n");
}
