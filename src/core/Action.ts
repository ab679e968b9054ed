import { println } from "./processing";
import { Thing } from "./Thing";

/** The response to a click or a drop: a message to print, a thing to activate, or both. */
export class Action {
  private readonly message: string | null;
  private thing: Thing | null;

  /** Creates an action that prints a message. */
  constructor(message: string | null);
  /** Creates an action that activates a thing. */
  constructor(thing: Thing | null);
  /** Creates an action that does both. */
  constructor(message: string | null, thing: Thing | null);
  constructor(messageOrThing: string | Thing | null, thing: Thing | null = null) {
    if (messageOrThing instanceof Thing) {
      this.message = null;
      this.thing = messageOrThing;
    } else {
      this.message = messageOrThing;
      this.thing = thing;
    }
  }

  /** Prints the message every time; activates the thing and adds it to `things` only once. */
  act(things: Thing[]): void {
    if (this.message !== null) println(this.message);
    if (this.thing !== null) {
      this.thing.activate();
      things.push(this.thing);
      this.thing = null;
    }
  }
}
