import { Adventure } from "../../adventure/Adventure";
import { speedOf } from "../../adventure/animated";
import { KeypadThing } from "../../adventure/KeypadThing";
import type { Host } from "../../adventure/world";
import type { Game } from "../../room/game";
import { roleOf } from "../../room/kinds";
import type { Hotspot } from "../hotspots";
import type { P5Applet } from "../P5Applet";
import type { Playthrough } from "../Stage";
import { keysOf, openKeypad } from "./keypadPanel";
import type { Sounds } from "./Sounds";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Runs an Adventure on the page. */
export class AdventurePlaythrough implements Playthrough {
  private readonly adventure: Adventure;

  constructor(
    game: Game,
    applet: P5Applet,
    sounds: Sounds,
    private readonly wake: () => void,
  ) {
    const host: Host = {
      drawTransformed: (...args) => applet.drawTransformed(...args),
      playSound: (name) => sounds.play(name),
      openPanel: (thing) => thing instanceof KeypadThing && openKeypad(thing, wake, null),
      now: () => (reducedMotion.matches ? 0 : performance.now() / 1000),
      // The stage updates more often while the pointer moves, and screens differ.
      updatesPerSecond: 60,
    };
    this.adventure = new Adventure(applet, game, host);
  }

  settings(): void {
    this.adventure.settings();
  }

  setup(): void {
    this.adventure.setup();
  }

  draw(): void {
    this.adventure.draw();
  }

  /** Typing opens the keypad that has that key, if just one does. */
  type(key: string): void {
    const [keypad, other] = this.adventure
      .thingsAtHand()
      .filter((thing) => thing instanceof KeypadThing)
      .filter((thing) => keysOf(thing).includes(key));
    if (keypad === undefined || other !== undefined) return;
    keypad.entered = "";
    openKeypad(keypad, this.wake, key);
  }

  hotspots(): Hotspot[] {
    return this.adventure.thingsAtHand().flatMap((thing): Hotspot[] => {
      if (roleOf(thing.data) === "scenery") return [];
      const isDragged = "drop" in thing;
      return [{ ...thing.bounds(), use: isDragged ? "drag" : "click" }];
    });
  }

  isWon(): boolean {
    return this.adventure.isWon;
  }

  nextChangeIn(): number | null {
    if (reducedMotion.matches) return null;
    const periods = this.adventure
      .thingsAtHand()
      .filter(({ data }) => data.pictures.length > 1)
      .map((thing) => 1000 / (speedOf(thing) ?? 1));
    const now = performance.now();
    return periods.length === 0
      ? null
      : periods.reduce((soonest, period) => Math.min(soonest, period - (now % period)), Infinity);
  }
}
