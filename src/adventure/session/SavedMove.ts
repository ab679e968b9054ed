import { append } from "../../room/game/append";
import { at, type Game, type ThingData } from "../../room/game/game";
import { fold } from "../../room/names";
import { carryOut, type Intent } from "../play/intent";
import type { Move, Order } from "../play/Move";
import { roomOf } from "../play/Scene";

/** A thing by its names, which outlast most edits to a game. */
export interface ThingName {
  readonly room: string;
  readonly name: string;
  /** Counted from 0, among things of that name in that room. */
  readonly copy?: number;
}

/** One press and its release. A move of version 1 has no orders, and tells what the pointer did. */
export interface SavedMove extends Omit<Intent, "thing" | "on"> {
  readonly thing: ThingName;
  readonly others?: readonly ThingName[];
  /** In these, thing 0 is `thing`, and `others` are numbered from 1. */
  readonly orders?: readonly Order[];
  readonly on?: ThingName;
  /** It changed the game. If it no longer does, the game has been edited. */
  readonly acts?: true;
}

/** Writes down a game's moves by names, and makes them again. */
export class Notation {
  private readonly copies = new Map<string, ThingData[]>();
  private readonly rooms: ReadonlySet<string>;

  constructor(private readonly game: Game) {
    for (const thing of game.things) append(this.copies, this.keyOf(thing), thing);
    this.rooms = new Set(game.rooms.map(({ name }) => fold(name)));
  }

  write({ orders, before, scene }: Move, subject: number): SavedMove {
    const numbers = new Map([[subject, 0]]);
    const numberOf = (id: number): number[] => [
      numbers.get(id) ?? numbers.set(id, numbers.size).size - 1,
    ];
    const written = orders.flatMap((order) => renumbered(order, numberOf));
    const others = [...numbers.keys()].slice(1).map((id) => this.nameOf(id));
    return {
      thing: this.nameOf(subject),
      ...(others.length > 0 ? { others } : {}),
      orders: written,
      ...(scene.state === before.state ? {} : { acts: true }),
    };
  }

  /** Returns false if the saved move no longer fits. */
  replay(saved: SavedMove, move: Move): boolean {
    const { before } = move;
    const find = (name?: ThingName): number | undefined => name && this.find(name, roomOf(before));
    if (saved.orders !== undefined) {
      const ids = [saved.thing, ...(saved.others ?? [])].map(find);
      const idOf = (number: number): number[] => (ids[number] === undefined ? [] : [ids[number]]);
      for (const order of saved.orders.flatMap((each) => renumbered(each, idOf))) move.issue(order);
      return saved.acts ? move.scene.state !== before.state : move.orders.length > 0;
    }
    const [thing, on] = [find(saved.thing), find(saved.on)];
    if (thing === undefined || (saved.on !== undefined && on === undefined)) return false;
    if (!carryOut(move, { ...saved, thing, on })) return false;
    // In version 1, carrying a thing clear of others counted as a change.
    const isCarriedOff = on === undefined && move.scene.places !== before.places;
    return !saved.acts || move.scene.state !== before.state || isCarriedOff;
  }

  private nameOf(id: number): ThingName {
    const thing = at(this.game.things, id);
    const copy = this.copies.get(this.keyOf(thing))?.indexOf(thing) ?? 0;
    const room = at(this.game.rooms, thing.room).name;
    return { room, name: thing.name, ...(copy > 0 ? { copy } : {}) };
  }

  /** If its room has been renamed, a thing is looked for in the room where the player is. */
  private find({ room, name, copy = 0 }: ThingName, currentRoom: number): number | undefined {
    const roomName = this.rooms.has(fold(room)) ? room : at(this.game.rooms, currentRoom).name;
    return this.copies.get(fold(`${roomName}/${name}`))?.[copy]?.id;
  }

  private keyOf({ room, name }: ThingData): string {
    return fold(`${at(this.game.rooms, room).name}/${name}`);
  }
}

/** A thing for which `to` gives no number is left out. */
function renumbered(order: Order, to: (thing: number) => number[]): Order[] {
  if (order.do === "press") return [{ ...order, under: order.under.flatMap(to) }];
  if (order.do !== "drop") return to(order.thing).map((thing) => ({ ...order, thing }));
  const held = order.held.flatMap(({ thing, over }) =>
    to(thing).map((renamed) => ({ thing: renamed, over: over.flatMap(to) })),
  );
  return [{ ...order, held }];
}
