import { type PApplet, type PImage, setOutput } from "../../core/processing";
import type { Game } from "../../room/game/game";
import type { State } from "../../room/state";
import { Adventure } from "../Adventure";
import type { Mouse } from "../Lens";
import type { PlacedThing } from "../placed";
import type { Host } from "../world";
import { Hand, type Intent } from "./Hand";
import { type PlayerMove, ThingNames } from "./PlayerMove";
import { type Recorded, Recorder } from "./Recorder";
import { stateOf } from "./stateOf";

export interface Entry {
  readonly move: PlayerMove;
  /** Where the game stood afterwards. */
  readonly state: State;
  /** False if it only printed a message. */
  readonly isProgress: boolean;
}

export interface SessionListener {
  onMessage(message: string): void;
  onMove(): void;
}

/** Moves that only printed a message are forgotten once they are this far back. */
const MOST_IDLE_MOVES = 200;

/**
 * One run of a game, and the moves that made it. Undoing and restoring start a new session that
 * plays those moves again, unseen and unheard.
 */
export class Session {
  readonly adventure: Adventure;
  readonly start: State;
  /** What the replayed moves printed. */
  readonly earlierMessages: string[] = [];
  /** The moves that could not be replayed, because the game has been edited. */
  readonly misfits: PlayerMove[] = [];
  history: Entry[] = [];

  private readonly names: ThingNames;
  private readonly recorder: Recorder;
  private readonly hand: Hand;
  private mouse: Mouse = { x: -1, y: -1, pressed: false };
  private isDrawing: boolean = false;
  private isReplaying: boolean = true;
  /** A panel that is completed for the player need not be shown. */
  private isFinishing: boolean = false;
  private hasPrinted: boolean = false;
  /** A press that began before a move was made for the player does not count afterwards. */
  private isPressStale: boolean = true;

  constructor(
    private readonly processing: PApplet,
    game: Game,
    host: Host,
    private readonly listener: SessionListener,
    moves: readonly PlayerMove[] = [],
  ) {
    this.adventure = new Adventure(this.puppet(), game, {
      ...host,
      drawTransformed: (...args) => this.isDrawing && host.drawTransformed(...args),
      playSound: (name) => this.isReplaying || host.playSound(name),
      openPanel: (thing) => this.isReplaying || this.isFinishing || host.openPanel(thing),
    });
    this.names = new ThingNames(game);
    this.recorder = new Recorder(this.adventure, this.names);
    this.hand = new Hand(this.adventure, (mouse) => this.frame(mouse));
    setOutput(this.print);
    this.adventure.settings();
    this.adventure.setup();
    this.start = stateOf(this.adventure);
    for (const move of moves) {
      const before = this.state;
      if (!this.replay(move) || (move.acts && this.state === before)) this.misfits.push(move);
    }
    this.isReplaying = false;
  }

  get moves(): PlayerMove[] {
    return this.history.map(({ move }) => move);
  }

  get state(): State {
    return this.history.at(-1)?.state ?? this.start;
  }

  /** One frame with the real mouse. */
  draw(): void {
    const { mouseX: x, mouseY: y, mousePressed } = this.processing;
    this.isPressStale &&= mousePressed;
    this.isDrawing = true;
    this.frame({ x, y, pressed: mousePressed && !this.isPressStale });
    this.isDrawing = false;
  }

  /** Lets a thing whose panel has been completed act, so that the next frame shows the outcome. */
  settle(): void {
    this.frame(this.mouse);
  }

  perform(thing: PlacedThing, intent: Intent = {}): boolean {
    if (this.mouse.pressed) this.frame({ ...this.mouse, pressed: false });
    this.isPressStale = true;
    this.isFinishing = intent.finish === true;
    const isDone = this.hand.perform(thing, intent);
    this.isFinishing = false;
    return isDone;
  }

  private replay({ thing: name, at, by, on: targetName, value, finished }: PlayerMove): boolean {
    const [thing, on] = [name, targetName].map((each) => {
      const data = each && this.names.find(each, this.adventure.room);
      return data && this.adventure.thing(data.id);
    });
    if (thing === undefined || (targetName !== undefined && on === undefined)) return false;
    const { x, y } = thing.bounds();
    return this.hand.perform(thing, {
      point: at && { x: x + at.x, y: y + at.y },
      by,
      on,
      value,
      finish: finished,
    });
  }

  private frame(mouse: Mouse): void {
    if (mouse.pressed && !this.mouse.pressed) {
      this.recorder.beforePress(mouse);
      this.hasPrinted = false;
    }
    this.mouse = mouse;
    setOutput(this.print);
    this.adventure.draw();
    for (const recorded of this.recorder.afterFrame(mouse)) this.note(recorded);
  }

  private note({ move, rearranges }: Recorded): void {
    const [before, after] = [this.state, stateOf(this.adventure)];
    const isSame =
      before.room === after.room &&
      before.isWon === after.isWon &&
      before.flags.every((flags, id) => flags === after.flags[id]);
    if (isSame && !rearranges && !this.hasPrinted) return;
    this.history.push(
      isSame
        ? { move, state: before, isProgress: rearranges }
        : { move: { ...move, acts: true }, state: after, isProgress: true },
    );
    const old = this.history.length - MOST_IDLE_MOVES;
    if (this.history[old - 1]?.isProgress === false) this.history.splice(old - 1, 1);
    if (!this.isReplaying) this.listener.onMove();
  }

  private readonly print = (message: string): void => {
    this.hasPrinted = true;
    if (this.isReplaying) this.earlierMessages.push(message);
    else this.listener.onMessage(message);
  };

  /** The PApplet that the adventure gets: its mouse is ours, and made-up frames draw nothing. */
  private puppet(): PApplet {
    const mouse = (): Mouse => this.mouse;
    return {
      get mouseX(): number {
        return mouse().x;
      },
      get mouseY(): number {
        return mouse().y;
      },
      get mousePressed(): boolean {
        return mouse().pressed;
      },
      loadImage: (path: string) => this.processing.loadImage(path),
      image: (image: PImage, x: number, y: number) =>
        this.isDrawing && this.processing.image(image, x, y),
      size: (width: number, height: number) => this.processing.size(width, height),
    };
  }
}
