import { at, type Game, type ThingData } from "../../room/game/game";
import type { Command } from "../../rules/Command";
import { type State, WON } from "../../rules/Rule";
import { Rulebook } from "../../rules/Rulebook";
import { carryAside } from "../play/aim";
import { Layout } from "../play/Layout";
import { Move } from "../play/Move";
import { firstScene, roomOf, type Scene } from "../play/Scene";
import { type Entry, forgetCircles, movesTo, RECENT_MOVES, type Story } from "./history";
import { Notation, type SavedMove } from "./SavedMove";

export interface SessionListener {
  onMessage(message: string): void;
  onSound(name: string): void;
  onMove(): void;
  /** A close-up that holds no things is to be shown. */
  onLook?(thing: ThingData): void;
}

/** A move as the solver gives it. */
export interface Plan {
  readonly commands: readonly Command[];
  /** The draggable things that are carried off to a free spot. */
  readonly aside: readonly number[];
}

/** One run of a game: where it stands, and the moves that led there. It needs no page. */
export class Session {
  readonly book: Rulebook;
  readonly layout: Layout;
  readonly start: Entry;
  latest: Entry;
  /** The move under way. Between moves it is an empty one. */
  move: Move;
  /** The saved moves that could not be made, because the game has been edited. */
  readonly misfits: SavedMove[] = [];

  private readonly notation: Notation;
  /** Saved moves are made unheard. */
  private readonly listener: SessionListener | null = null;
  private told: number = 0;
  private movesUntilTidying: number = RECENT_MOVES;

  constructor(
    readonly game: Game,
    listener: SessionListener,
    moves: readonly SavedMove[] = [],
  ) {
    this.book = new Rulebook(game);
    this.layout = new Layout(game);
    this.notation = new Notation(game);
    const scene = firstScene(this.book);
    const story = { message: at(game.rooms, 0).introduction, earlier: null };
    this.latest = this.start = { previous: null, move: null, scene, story, isProgress: false };
    this.move = new Move(this.book, this.layout, scene);
    for (const saved of moves)
      if (this.attempt((move) => this.notation.replay(saved, move)) === null)
        this.misfits.push(saved);
    this.listener = listener;
  }

  get scene(): Scene {
    return this.move.scene;
  }

  get state(): State {
    return this.scene.state;
  }

  get isWon(): boolean {
    return this.state[WON] === 1;
  }

  get moves(): SavedMove[] {
    return movesTo(this.latest);
  }

  /** Passes on the messages and sounds that the move under way has added. */
  tell(): void {
    const { messages, sounds } = this.move;
    for (const message of messages.slice(this.told)) this.listener?.onMessage(message);
    for (const name of sounds.splice(0)) this.listener?.onSound(name);
    this.told = messages.length;
  }

  /** Ends the move under way, and notes it if anything came of it. */
  endMove(): void {
    const { lookedAt } = this.move;
    this.tell();
    this.noteMove();
    if (lookedAt !== null) this.listener?.onLook?.(lookedAt);
  }

  private noteMove(): void {
    const { move, latest } = this;
    const { scene, subject, messages } = move;
    if (subject === null) return this.goBackTo(latest);
    this.goBackTo({
      previous: latest,
      move: this.notation.write(move, subject),
      scene,
      story: messages.reduce<Story | null>(
        (earlier, message) => ({ message, earlier }),
        latest.story,
      ),
      isProgress: scene !== latest.scene,
    });
    // The longer the history, the more seldom it is gone through.
    if (--this.movesUntilTidying === 0) this.movesUntilTidying = forgetCircles(this.latest);
    this.listener?.onMove();
  }

  /** Makes a whole move at once. If `make` returns false, it is as if nothing had been tried. */
  attempt(make: (move: Move) => boolean): Move | null {
    this.endMove();
    const { move } = this;
    const isMade = make(move);
    if (isMade) this.endMove();
    else this.goBackTo(this.latest);
    return isMade ? move : null;
  }

  /** Returns whether anything came of it. */
  perform({ commands, aside }: Plan): boolean {
    const made = this.attempt((move) => {
      for (const command of commands) move.issue(command);
      carryAside(move, aside);
      return move.orders.length > 0;
    });
    return made !== null;
  }

  /** Goes on from a scene whose moves are not known, so that there is nothing before it to go back to. */
  standAt(scene: Scene): void {
    const story = { message: at(this.game.rooms, roomOf(scene)).introduction, earlier: null };
    this.goBackTo({ previous: null, move: null, scene, story, isProgress: false });
  }

  /** Any entry that this session has ever had will do. The move under way is dropped. */
  goBackTo(entry: Entry): void {
    this.latest = entry;
    this.move = new Move(this.book, this.layout, entry.scene);
    this.told = 0;
  }
}
