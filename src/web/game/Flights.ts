import { roomOf, type Scene } from "../../adventure/play/Scene";
import { at, type Game, type ThingData } from "../../room/game/game";
import { type Box, centreOf, type Point } from "../../room/game/geometry";

const FLIGHT_MS = 380;

interface Flight {
  from: Box;
  /** Null until the item is first drawn on its way. */
  began: number | null;
}

/** Where each newly taken item is drawn on its way to the inventory. It is pressed in its slot at once. */
export class Flights {
  private readonly flights = new Map<number, Flight>();

  constructor(
    private readonly game: Game,
    private scene: Scene,
  ) {}

  /** An item that was not on show sets out from the pointer. `inHand` gives the box of one that is held. */
  follow(scene: Scene, pointer: Point, inHand: (item: ThingData) => Box | null): void {
    const { game, scene: before } = this;
    this.scene = scene;
    for (const id of scene.carried.filter((id) => !before.carried.includes(id))) {
      const item = at(game.things, id);
      const { x, y } = pointer.x < 0 ? centreOf({ x: 0, y: 0, ...game.size }) : pointer;
      const { width, height } = item;
      const wasOnShow = at(before.lists, roomOf(before)).includes(id);
      const from = wasOnShow ? item : { x: x - width / 2, y: y - height / 2, width, height };
      this.flights.set(id, { from, began: null });
    }
    for (const [id, flight] of this.flights) {
      const held = inHand(at(game.things, id));
      if (!scene.carried.includes(id) || (held && flight.began !== null)) this.flights.delete(id);
      else if (held) flight.from = held;
    }
  }

  /** Null once it has arrived. */
  boxOf({ id }: ThingData, slot: Box, now: number): Box | null {
    const flight = this.flights.get(id);
    if (flight === undefined) return null;
    const time = (now - (flight.began ??= now)) / FLIGHT_MS;
    if (time >= 1) {
      this.flights.delete(id);
      return null;
    }
    const share = time * time * (3 - 2 * time);
    const part = (key: keyof Box): number => flight.from[key] * (1 - share) + slot[key] * share;
    return { x: part("x"), y: part("y"), width: part("width"), height: part("height") };
  }
}
