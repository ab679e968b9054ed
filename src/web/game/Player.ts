import { Adventure, type Host } from "../../adventure/Adventure";
import type { Move } from "../../adventure/play/Move";
import { roomOf, type Scene } from "../../adventure/play/Scene";
import { type Entry, messagesTo, undone } from "../../adventure/session/history";
import type { SavedMove } from "../../adventure/session/SavedMove";
import { type Plan, Session } from "../../adventure/session/Session";
import { DraggableThing } from "../../core/DraggableThing";
import {
  at,
  type Game,
  OUT_OF_TIME,
  type RoomData,
  roomsAround,
  type ThingData,
} from "../../room/game/game";
import type { Point } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import { t } from "../../words/words";
import { cursorAt, type Hotspot, snapToHotspot } from "../hotspots";
import { pictureUrl } from "../loadPictures";
import { reducedMotion } from "../media";
import type { P5Applet } from "../P5Applet";
import { Panels } from "../panels/Panels";
import type { Playthrough, Stage } from "../Stage";
import type { EndingShown, GamePage } from "./GamePage";
import { castGlow } from "./glow";
import { Hints } from "./Hints";
import { Inventory } from "./Inventory";
import { MOST_MESSAGES } from "./MessageLog";
import { sightsOf, touchAt } from "./sights";
import type { Sounds } from "./Sounds";
import type { ThingActions } from "./ThingActions";
import { ThingButtons } from "./ThingButtons";
import { tool, withIcon } from "./tool";
import { Zoom } from "./Zoom";

/** Is told of a change before it is stored. */
export interface Umpire {
  onRestart(canBeUndone: boolean): void;
  onRestartUndone(): void;
  /** Follows those two, and every other change to the moves. */
  judge(): void;
}

/** Plays a game on a page, with hints, undo, outlines and the keyboard. */
export class Player implements Playthrough {
  session!: Session;
  /** The moves before each restart. Undo goes back to the last when no move is left to undo. */
  beforeRestarts: readonly (readonly SavedMove[])[] = [];
  /** Is called when there is something new to store. */
  onChange: () => void = () => {};
  /** Is called before that, if some of the moves no longer fit the game. */
  onMisfits: () => void = () => {};
  umpire: Umpire | null = null;

  private adventure!: Adventure;
  /** Where the session stood before each restart that it has seen itself. */
  private restartedFrom = new WeakMap<readonly SavedMove[], Entry>();
  private readonly buttons: ThingButtons;
  readonly panels: Panels;
  readonly hints: Hints;
  private readonly undoButton: HTMLButtonElement = tool(t("undo"), "undo", () => this.undo());
  private readonly inventory: Inventory;
  private readonly zoom: Zoom;
  private shownRoom: RoomData | null = null;
  private glowingRoom: RoomData | null = null;
  /** The move that made the game's latest message. */
  private spoken: Move | null = null;
  private isStale: boolean = true;
  private isHalted: boolean = false;

  constructor(
    private readonly page: GamePage,
    private readonly stage: Stage,
    private readonly applet: P5Applet,
    private readonly sounds: Sounds,
  ) {
    const actions: ThingActions = {
      adventure: () => this.adventure,
      perform: (intent) => (stage.wake(), this.adventure.perform(intent)),
      note: (message) => page.log.add(message, "note"),
      wake: () => stage.wake(),
    };
    this.buttons = new ThingButtons(actions);
    this.hints = new Hints(page.log, {
      session: () => this.session,
      pointAt: (things) => (this.buttons.pointAt(things), this.inventory.pointAt(things)),
      perform: (step) => this.perform(step),
      goBackTo: (entry) => this.isHalted || this.goBackTo(entry, t("hint-gone-back")),
    });
    const outline = tool(t("outline"), "outline", () => {
      outline.ariaPressed = String(this.buttons.root.classList.toggle("outlined"));
    });
    outline.ariaPressed = "false";
    page.room.append(this.buttons.root, this.buttons.views.root);
    this.panels = new Panels(page, actions, this.buttons);
    this.inventory = new Inventory(page, actions, (name) => this.urlOf(name));
    this.zoom = new Zoom(page, (point) => this.cursorAt(point));
    page.shelf.append(this.inventory.root);
    page.toolbar.prepend(withIcon(this.hints.button, "hint"), this.undoButton, outline);
    page.toolbar.append(this.zoom.button);
    page.caption.sights = () => {
      const isGames = page.log.root.querySelector(".latest:is(.hint, .note)") === null;
      return this.adventure && sightsOf(this.adventure, page.room, isGames ? this.spoken : null);
    };
    page.addRestart(() => this.restart());
    // The editor hides its player behind other tabs.
    new IntersectionObserver((changes) =>
      sounds.music.setInView(changes.at(-1)?.isIntersecting ?? true),
    ).observe(page.room);
  }

  get isUntouched(): boolean {
    return this.session.latest === this.session.start && this.beforeRestarts.length === 0;
  }

  /** Starts a game, and replays as many of the moves as still fit. */
  open(game: Game, moves: readonly SavedMove[]): void {
    this.stage.play(() => {
      const listener = {
        onMessage: (message: string) => {
          this.spoken = this.session.move;
          this.page.say(message);
        },
        onSound: (name: string) => this.sounds.play(name),
        onMove: () => this.moved(),
        onLook: (thing: ThingData) => this.panels.look(thing),
      };
      this.session = new Session(game, listener, moves);
      this.adventure = new Adventure(this.applet, this.session, this.host());
      this.adventure.settings();
      this.adventure.setup();
      const trayShare = this.session.layout.trayHeight / this.applet.roomSize.height;
      this.page.room.style.setProperty("--tray", `${100 * trayShare}%`);
      this.restartedFrom = new WeakMap();
      this.hints.offerFor(game);
      this.showAfresh();
      this.beginJournal();
      return this;
    });
  }

  standAt(scene: Scene): void {
    this.session.standAt(scene);
    this.showAfresh();
    this.beginJournal();
  }

  /** When time has run out, only a restart is left. The move under way is dropped. */
  setHalted(isHalted: boolean): void {
    if (isHalted === this.isHalted) return;
    this.isHalted = isHalted;
    if (isHalted) {
      this.session.goBackTo(this.session.latest);
      this.panels.closeAll();
      this.hints.forget();
    }
    this.showEnding();
    this.isStale = true;
    this.stage.wake();
  }

  /** Null if the author has written none, and it needs none. */
  endingNamed(name: string | null): EndingShown | null {
    const ending = this.session.game.endings.find((each) => each.name === name);
    const heading = name === OUT_OF_TIME ? t("end-out-of-time") : t("end-won");
    if (ending !== undefined)
      return { heading, picture: this.urlOf(ending.picture), words: ending.words };
    return name === OUT_OF_TIME ? { heading, picture: null, words: t("end-time-words") } : null;
  }

  urlOf(picture: string | null): string | null {
    return picture && pictureUrl(this.panels.pictures, picture);
  }

  /** Makes one of the solver's steps. */
  perform(step: Plan): void {
    this.session.perform(step);
    this.stage.wake();
  }

  /** Ctrl+Z undoes. Other keys are for the things and their panels. */
  onKey(event: KeyboardEvent): void {
    if (document.querySelector("dialog[open]") !== null) return;
    if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z")
      return this.undo();
    if (!this.page.isCovered) this.panels.onKey(event);
  }

  draw(): void {
    this.adventure.draw();
  }

  afterPaint(): void {
    const isOutlineMoving =
      this.applet.mousePressed && this.buttons.root.classList.contains("outlined");
    if (!this.isStale && !isOutlineMoving) return;
    this.isStale = false;
    this.hints.follow(this.session.latest.scene);
    this.buttons.refresh();
    this.panels.refresh();
    this.inventory.refresh();
    const { game, latest } = this.session;
    const room = at(game.rooms, roomOf(latest.scene));
    const outer = at(game.rooms, roomsAround(game, roomOf(latest.scene)).at(-1) ?? 0);
    if (outer !== this.glowingRoom) castGlow(this.page.root, this.stage.canvas);
    this.glowingRoom = outer;
    if (room !== this.shownRoom || this.isWon()) this.zoom.reset();
    this.shownRoom = room;
    if (latest.previous !== null) this.page.retireHowTo();
    const canUndo = undone(latest) !== null || this.beforeRestarts.length > 0;
    this.undoButton.ariaDisabled = String(this.isHalted || !canUndo);
    this.hints.button.disabled = this.isHalted;
    this.sounds.playMusic(outer.music);
    this.showEnding();
  }

  private showEnding(): void {
    this.page.showEnding(
      this.endingNamed(this.isHalted ? OUT_OF_TIME : this.session.latest.scene.ending),
    );
  }

  hotspots(): Hotspot[] {
    return this.atHand()
      .filter((thing) => roleOf(thing) !== "scenery")
      .map((thing) => ({
        box: this.adventure.boxOf(thing),
        use: this.adventure.thing(thing.id) instanceof DraggableThing ? "drag" : "click",
      }));
  }

  isWon(): boolean {
    return this.session.isWon;
  }

  nextChangeIn(): number | null {
    if (reducedMotion.matches || this.panels.isMazeOpen) return null;
    const now = performance.now();
    let soonest = Infinity;
    for (const thing of this.atHand()) {
      const { pictures, speed } = this.adventure.animationOf(thing);
      if (pictures.length === 1) continue;
      const period = 1000 / (speed ?? 1);
      soonest = Math.min(soonest, period - (now % period));
    }
    return soonest === Infinity ? null : soonest;
  }

  /** What a finger at that point of the window would do. */
  private cursorAt(point: Point): string {
    if (this.inventory.isHolding) return "default";
    const touch = touchAt(point, this.page.room, this.session.game.size);
    return cursorAt(this.hotspots(), snapToHotspot(this.hotspots(), touch, touch.reach));
  }

  private beginJournal(): void {
    this.page.log.journal.begin(messagesTo(this.session.latest));
  }

  private atHand(): readonly ThingData[] {
    return this.session.layout.atHand(this.session.scene);
  }

  private host(): Host {
    return {
      openPanel: (thing) => this.panels.open(thing, this.spoken),
      now: () => (reducedMotion.matches ? 0 : performance.now() / 1000),
      // The stage updates more often while the pointer moves, and screens differ.
      updatesPerSecond: 60,
    };
  }

  private moved(): void {
    this.isStale = true;
    this.stage.wake();
    this.umpire?.judge();
    this.onChange();
  }

  private undo(): void {
    if (this.isHalted) return;
    const earlier = undone(this.session.latest);
    if (earlier !== null) return this.goBackTo(earlier, t("move-undone"));
    const moves = this.beforeRestarts.at(-1);
    if (moves === undefined) return;
    this.beforeRestarts = this.beforeRestarts.slice(0, -1);
    this.umpire?.onRestartUndone();
    const entry = this.restartedFrom.get(moves);
    if (entry !== undefined) {
      this.goBackTo(entry, t("restart-undone"));
      return this.beginJournal();
    }
    this.open(this.session.game, moves);
    if (this.session.misfits.length > 0) this.onMisfits();
    this.changed(t("restart-undone"));
  }

  restart(): void {
    const { latest, moves, start } = this.session;
    const canBeUndone = undone(latest) !== null || latest.scene !== start.scene;
    this.umpire?.onRestart(canBeUndone);
    if (canBeUndone) {
      this.beforeRestarts = [...this.beforeRestarts, moves];
      this.restartedFrom.set(moves, latest);
    }
    this.goBackTo(start, "");
    this.beginJournal();
  }

  private goBackTo(entry: Entry, note: string): void {
    this.session.goBackTo(entry);
    this.showAfresh();
    this.changed(note);
  }

  private changed(note: string): void {
    // A screen reader notices a new log only a moment after it appears.
    requestAnimationFrame(() => this.page.log.add(note, "note"));
    this.umpire?.judge();
    this.onChange();
  }

  private showAfresh(): void {
    const { latest, start } = this.session;
    const messages = messagesTo(latest, MOST_MESSAGES);
    this.panels.closeAll();
    this.sounds.stop();
    this.hints.forget();
    this.spoken = latest === start ? this.session.move : null;
    this.page.log.replace(messages);
    if (latest === start) for (const message of messages) console.log(message);
    this.isStale = true;
    this.stage.wake();
  }
}
