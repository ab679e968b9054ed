import { EscapeRoom } from "../core/EscapeRoom";
import { type PApplet, println } from "../core/processing";
import { Thing } from "../core/Thing";
import { at, type Game, ROOM_HEIGHT, ROOM_WIDTH } from "../room/game/game";
import type { Point } from "../room/game/geometry";
import { roleOf } from "../room/game/kinds";
import { CarriedThing } from "./CarriedThing";
import { createThing } from "./createThing";
import { Inventory } from "./Inventory";
import { Lens } from "./Lens";
import type { PlacedThing } from "./placed";
import { pressOwner } from "./pressOwner";
import type { Host, Response, World } from "./world";

/** An EscapeRoom with many rooms, an inventory and richer actions. */
export class Adventure extends EscapeRoom implements World {
  readonly lens: Lens;
  readonly inventory: Inventory;
  things: readonly PlacedThing[] = [];
  room: number = 0;
  isWon: boolean = false;
  isPressFrame: boolean = false;
  /** The things whose actions have acted at least once. */
  readonly spent = new Set<number>();
  /** The things that acted in the latest frame. */
  responses: Response[] = [];

  declare protected allThings: PlacedThing[];
  /** Each room's list of things. The current room's is `allThings` during a frame. */
  private lists: PlacedThing[][] = [];
  private readonly visited = new Set<number>();
  private owner: PlacedThing | "draggables" | "nobody" | null = null;

  constructor(
    processing: PApplet,
    readonly game: Game,
    readonly host: Host,
  ) {
    const lens = new Lens(processing, host);
    super(lens, () => null);
    this.lens = lens;
    this.inventory = new Inventory(game, lens);
  }

  override settings(): void {
    this.processing.size(ROOM_WIDTH, ROOM_HEIGHT + this.inventory.height);
  }

  override draw(): void {
    // Things share one PApplet, and another adventure may have run since the last frame.
    Thing.setProcessing(this.lens);
    const wasPressed = this.lens.real.pressed;
    this.lens.readMouse();
    this.isPressFrame = this.lens.real.pressed && !wasPressed;
    if (this.isPressFrame) this.owner = this.ownerAt(this.lens.real);
    this.responses = [];

    // An item that is picked up leaves the room before the frame, and is updated with the inventory.
    if (this.isPressFrame && this.owner instanceof CarriedThing) this.pickUp(this.owner);
    super.draw();
    this.inventory.draw(this.allThings);
    this.lists[this.room] = this.allThings;
    this.isPressFrame = false;

    if (this.responses.length > 0) this.applyEffects();
    this.inventory.tidy();
  }

  /** The active things in this room and in the inventory, from back to front. */
  thingsAtHand(): PlacedThing[] {
    return [...new Set(this.allThings), ...this.inventory.items];
  }

  /** Who has a press at a point to themselves; null if it is for every clickable and draggable there. */
  ownerAt(point: Point): PlacedThing | "draggables" | "nobody" | null {
    if (!this.inventory.covers(point)) return pressOwner(this.allThings, point);
    return this.inventory.items.find((item) => item.isOver(point.x, point.y)) ?? "nobody";
  }

  thing(id: number): PlacedThing {
    return at(this.things, id);
  }

  isAtHand(thing: PlacedThing): boolean {
    return thing.data.room === this.room || this.inventory.has(thing);
  }

  mayTakePress(thing: PlacedThing): boolean {
    const role = roleOf(thing.data);
    if (this.owner === null) return role === "click" || role === "drag";
    return this.owner === thing || (this.owner === "draggables" && role === "drag");
  }

  respond(response: Response): void {
    this.responses.push(response);
    this.spent.add(response.thing.id);
  }

  win(): void {
    this.isWon = true;
  }

  /** The rooms are already read, so this builds the things of them all, and enters the first. */
  protected override loadRoom(): void {
    this.things = this.game.things.map((data) => createThing(data, this));
    this.lists = this.game.rooms.map(() => []);
    for (const thing of this.things) {
      thing.deactivate();
      if (!thing.data.hidden) this.show(thing);
    }
    this.enter(0);
  }

  /** Several things may answer one press. The outcome does not depend on which came first. */
  private applyEffects(): void {
    const responses = this.responses.map(({ thing }) => thing).sort((a, b) => a.id - b.id);
    const named = (verb: "show" | "give" | "hide"): PlacedThing[] =>
      this.responses
        .flatMap(({ thing, changesThings }) => (changesThings ? thing.effects[verb] : []))
        .map((id) => this.thing(id));

    this.clearAway();
    for (const thing of named("show")) this.show(thing);
    for (const item of named("give")) {
      item.activate();
      if (item instanceof CarriedThing) this.pickUp(item);
    }
    for (const thing of named("hide")) {
      thing.letGo();
      thing.deactivate();
    }
    this.clearAway();

    for (const { effects } of responses) {
      for (const sound of effects.sounds) this.host.playSound(sound);
      if (effects.wins) this.win();
    }
    const destination =
      responses.find(({ effects }) => effects.room !== null)?.effects.room ?? null;
    if (destination !== null) this.enter(destination);
  }

  private show(thing: PlacedThing): void {
    if (thing.isActive()) return;
    thing.activate();
    at(this.lists, thing.data.room).push(thing);
  }

  private pickUp(item: CarriedThing): void {
    if (!this.inventory.add(item)) return;
    this.keepInLists((thing) => thing !== item);
    println(`Taken: ${item.data.label}.`);
  }

  private clearAway(): void {
    this.keepInLists((thing) => thing.isActive());
    this.inventory.tidy();
  }

  private keepInLists(keep: (thing: PlacedThing) => boolean): void {
    this.lists = this.lists.map((list) => list.filter(keep));
    this.allThings = at(this.lists, this.room);
  }

  private enter(room: number): void {
    for (const thing of this.allThings) thing.letGo();
    const { background, introduction } = at(this.game.rooms, room);
    this.room = room;
    this.allThings = at(this.lists, room);
    this.backgroundImage = this.lens.loadPicture(background);
    if (!this.visited.has(room)) println(introduction);
    this.visited.add(room);
  }
}
