import { speedOf } from "../../adventure/animated";
import { KeypadThing } from "../../adventure/KeypadThing";
import type { PanelThing } from "../../adventure/PanelThing";
import type { PlayerMove } from "../../adventure/session/PlayerMove";
import { Session } from "../../adventure/session/Session";
import type { Host } from "../../adventure/world";
import { DraggableThing } from "../../core/DraggableThing";
import { challengeOf } from "../../room/game/cabinet";
import type { Game } from "../../room/game/game";
import { roleOf } from "../../room/game/kinds";
import { cabinetOpeners } from "../cabinets";
import { button } from "../dom";
import type { Hotspot } from "../hotspots";
import { reducedMotion } from "../media";
import type { P5Applet } from "../P5Applet";
import type { Playthrough, Stage } from "../Stage";
import type { GamePage } from "./GamePage";
import { Hints } from "./Hints";
import { keysOf, openKeypad, typedKey } from "./keypadPanel";
import type { Sounds } from "./Sounds";
import { ThingButtons } from "./ThingButtons";

/** Plays a game on a page, with hints, undo, outlines and the keyboard. */
export class Player implements Playthrough {
  session!: Session;
  /** The moves before each restart. Undo goes back to the last when no move is left to undo. */
  beforeRestarts: readonly (readonly PlayerMove[])[] = [];
  /** Is called when the player has changed the moves. */
  onChange: () => void = () => {};
  /** Is called before that, if some of the moves no longer fit the game. */
  onMisfits: () => void = () => {};

  private readonly buttons: ThingButtons;
  private readonly hints: Hints;
  private readonly undoButton: HTMLButtonElement = button("Undo", "", () => this.undo());
  private panel: HTMLDialogElement | null = null;
  private firstKey: string | null = null;
  private isStale: boolean = true;

  constructor(
    private readonly page: GamePage,
    private readonly stage: Stage,
    private readonly applet: P5Applet,
    private readonly sounds: Sounds,
  ) {
    this.buttons = new ThingButtons({
      perform: (thing, intent) => (stage.wake(), this.session.perform(thing, intent)),
      note: (message) => page.log.add(message, "note"),
      wake: () => stage.wake(),
    });
    this.hints = new Hints(page.log, {
      pointAt: (things) => this.buttons.pointAt(things),
      press: (thing, point) => {
        stage.wake();
        this.session.perform(this.session.adventure.thing(thing), { point });
      },
      goBackTo: (count) =>
        this.change(
          this.session.moves.slice(0, count),
          "You are back where the game could be won.",
        ),
    });
    const outline = button("Outline", "", () => {
      outline.ariaPressed = String(this.buttons.root.classList.toggle("outlined"));
    });
    outline.ariaPressed = "false";
    page.room.append(this.buttons.root);
    page.toolbar.append(
      button("Hint", "", () => this.hints.ask(this.session)),
      this.undoButton,
      outline,
    );
    page.addRestart(() => this.restart());
  }

  /** Starts a game, and replays as many of the moves as still fit. */
  open(game: Game, moves: readonly PlayerMove[]): void {
    this.panel?.close();
    this.sounds.stop();
    this.stage.play(() => {
      const listener = {
        onMessage: (message: string) => this.page.say(message),
        onMove: () => this.moved(),
      };
      this.session = new Session(this.applet, game, this.host(), listener, moves);
      this.page.log.replace(this.session.earlierMessages);
      if (moves.length === 0)
        for (const message of this.session.earlierMessages) console.log(message);
      return this;
    });
    this.isStale = true;
    this.stage.wake();
  }

  /** Typing opens the keypad that has that key, if just one does. Ctrl+Z undoes. */
  onKey(event: KeyboardEvent): void {
    if (document.querySelector("dialog[open]") !== null) return;
    if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z")
      return this.undo();
    if (event.key === "Escape") return this.buttons.putDown();
    const key = typedKey(event);
    const keypads = this.session.adventure
      .thingsAtHand()
      .filter(
        (thing) => thing instanceof KeypadThing && key !== null && keysOf(thing).includes(key),
      );
    if (keypads.length !== 1) return;
    this.firstKey = key;
    for (const keypad of keypads) this.session.perform(keypad);
    this.firstKey = null;
  }

  draw(): void {
    this.session.draw();
  }

  afterPaint(): void {
    const isOutlineMoving =
      this.applet.mousePressed && this.buttons.root.classList.contains("outlined");
    if (!this.isStale && !isOutlineMoving) return;
    this.isStale = false;
    this.hints.follow(this.session.state);
    this.buttons.show(this.session.adventure);
    this.undoButton.ariaDisabled = String(
      this.lastProgress() < 0 && this.beforeRestarts.length === 0,
    );
  }

  hotspots(): Hotspot[] {
    return this.session.adventure
      .thingsAtHand()
      .filter(({ data }) => roleOf(data) !== "scenery")
      .map((thing) => ({
        box: thing.bounds(),
        use: thing instanceof DraggableThing ? "drag" : "click",
      }));
  }

  isWon(): boolean {
    return this.session.adventure.isWon;
  }

  nextChangeIn(): number | null {
    if (reducedMotion.matches || this.panel?.matches(".cabinet[open]")) return null;
    const now = performance.now();
    let soonest = Infinity;
    for (const thing of this.session.adventure.thingsAtHand()) {
      if (thing.data.pictures.length === 1) continue;
      const period = 1000 / (speedOf(thing) ?? 1);
      soonest = Math.min(soonest, period - (now % period));
    }
    return soonest === Infinity ? null : soonest;
  }

  private host(): Host {
    return {
      drawTransformed: (...args) => this.applet.drawTransformed(...args),
      playSound: (name) => this.sounds.play(name),
      openPanel: (thing) => (this.panel = this.openPanel(thing)),
      now: () => (reducedMotion.matches ? 0 : performance.now() / 1000),
      // The stage updates more often while the pointer moves, and screens differ.
      updatesPerSecond: 60,
    };
  }

  private openPanel(thing: PanelThing): HTMLDialogElement | null {
    if (thing instanceof KeypadThing)
      return openKeypad(thing, () => this.finishPanel(), this.firstKey);
    if (thing.data.kind !== "arcade") return null;
    const { maze, score } = challengeOf(thing.data.setting);
    const onReached = (): void => {
      thing.finish();
      this.finishPanel();
    };
    const isWon =
      this.session.adventure.spent.has(thing.data.id) && thing.data.effects.room === null;
    const cabinet = cabinetOpeners()[maze]?.({ score, isWon, onReached }) ?? null;
    // The room's animations rest while a maze is played.
    cabinet?.addEventListener("close", () => this.stage.wake());
    return cabinet;
  }

  /** Waits for the frame to end: a code of one key is finished by the frame that opens it. */
  private finishPanel(): void {
    queueMicrotask(() => this.session.settle());
    this.stage.wake();
  }

  private moved(): void {
    this.isStale = true;
    this.onChange();
  }

  private lastProgress(): number {
    return this.session.history.findLastIndex(({ isProgress }) => isProgress);
  }

  private undo(): void {
    const last = this.lastProgress();
    if (last >= 0)
      return this.change(this.session.moves.slice(0, last), "The last move is undone.");
    const moves = this.beforeRestarts.at(-1);
    this.beforeRestarts = this.beforeRestarts.slice(0, -1);
    if (moves !== undefined) this.change(moves, "The restart is undone.");
  }

  restart(): void {
    if (this.lastProgress() >= 0)
      this.beforeRestarts = [...this.beforeRestarts, this.session.moves];
    this.change([], "");
  }

  private change(moves: readonly PlayerMove[], note: string): void {
    this.open(this.session.adventure.game, moves);
    // A screen reader notices a new log only a moment after it appears.
    requestAnimationFrame(() => this.page.log.add(note, "note"));
    if (this.session.misfits.length > 0) this.onMisfits();
    this.onChange();
  }
}
