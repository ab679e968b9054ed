import { at, type Game, pressableIn, type ThingData, TRAY_HEIGHT } from "../../room/game/game";
import { type Box, centreOf, contains, overlaps, type Point } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import { touchesPicture } from "./adjustments";
import { roomOf, type Scene } from "./Scene";

export const WIDEST_SLOT = 88;

/** Where a game's things are in a scene, and what lies under and over what. */
export class Layout {
  /** Of the strip below the room where items are carried. A game with no items has none. */
  readonly trayHeight: number;
  readonly pressable: Box;
  /** Each room's things, there or not. */
  readonly rooms: readonly (readonly ThingData[])[];
  /** Each frame asks what is at hand several times. */
  private listed: { readonly scene: Scene; readonly things: readonly ThingData[] } | null = null;

  constructor(private readonly game: Game) {
    this.trayHeight = game.things.some((thing) => roleOf(thing) === "item") ? TRAY_HEIGHT : 0;
    this.pressable = pressableIn(game);
    const rooms = game.rooms.map((): ThingData[] => []);
    for (const thing of game.things) at(rooms, thing.room).push(thing);
    this.rooms = rooms;
  }

  /** The things in this room and in the inventory, from back to front. */
  atHand(scene: Scene): readonly ThingData[] {
    if (this.listed?.scene !== scene) {
      const things = this.things([...at(scene.lists, roomOf(scene)), ...scene.carried]);
      this.listed = { scene, things };
    }
    return this.listed.things;
  }

  /** Null unless the thing is carried. */
  slotOf({ carried }: Scene, { id }: ThingData): Box | null {
    const index = carried.indexOf(id);
    if (index < 0) return null;
    const width = Math.min(WIDEST_SLOT, this.game.size.width / carried.length);
    const [left, right] = [Math.floor(index * width), Math.floor((index + 1) * width)];
    // Edges count as over, so neighbours must not share one.
    return { x: left, y: this.game.size.height, width: right - left - 1, height: this.trayHeight };
  }

  /** Where a thing is pressed. */
  boxOf(scene: Scene, thing: ThingData): Box {
    return this.slotOf(scene, thing) ?? this.pictureOf(scene, thing);
  }

  /** Where its own picture lies at full size, and so where a drag of it begins. */
  pictureOf(scene: Scene, thing: ThingData): Box {
    const { width, height } = thing;
    const slot = this.slotOf(scene, thing);
    const { x, y } = slot === null ? (scene.places.get(thing.id) ?? thing) : centreOf(slot);
    if (slot === null) return { x, y, width, height };
    return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
  }

  isInTray({ y }: Point): boolean {
    return this.trayHeight > 0 && y >= this.game.size.height;
  }

  /** What belongs to the room would be lost behind the tray, and so follows the pointer only to it. */
  keptInRoom(point: Point): Point {
    return this.isInTray(point) ? { x: point.x, y: this.game.size.height - 1 } : point;
  }

  /** The usable things of the room under a point: those there, from back to front, then the rest. */
  under(scene: Scene, point: Point): ThingData[] {
    const there = new Set(at(scene.lists, roomOf(scene)));
    const usable = this.inRoom(scene).filter((thing) => roleOf(thing) !== "scenery");
    const isInPlace = (thing: ThingData): boolean => contains(this.boxOf(scene, thing), point);
    const inPlace = usable.filter(isInPlace);
    if (inPlace.some(({ id }) => there.has(id))) return inPlace;
    // The part of a thing that reaches beyond its own place gives way to all else.
    return usable.filter((thing) => this.touches(scene, thing, { ...point, width: 0, height: 0 }));
  }

  /**
   * What a held thing overlaps, there or not, with the centre nearest to the pointer first.
   * `inHand` has the boxes of all that is held.
   */
  over(scene: Scene, held: number, inHand: ReadonlyMap<number, Box>, pointer: Point): number[] {
    const box = inHand.get(held);
    if (box === undefined) return [];
    const found = [...this.inRoom(scene), ...this.things(scene.carried)].flatMap((thing) => {
      const moved = inHand.get(thing.id);
      const isOver = moved === undefined ? this.touches(scene, thing, box) : overlaps(moved, box);
      if (!isOver || thing.id === held) return [];
      const { x, y } = centreOf(moved ?? this.boxOf(scene, thing));
      return { id: thing.id, distance: (x - pointer.x) ** 2 + (y - pointer.y) ** 2 };
    });
    return found.sort((a, b) => a.distance - b.distance || b.id - a.id).map(({ id }) => id);
  }

  /** A turned or zoomed thing counts both where it lies and where it is drawn. */
  private touches(scene: Scene, thing: ThingData, box: Box): boolean {
    if (overlaps(this.boxOf(scene, thing), box)) return true;
    return roleOf(thing) === "control" && touchesPicture(scene, thing, box);
  }

  private inRoom(scene: Scene): ThingData[] {
    const room = roomOf(scene);
    const all = new Set([...this.things(at(scene.lists, room)), ...at(this.rooms, room)]);
    return [...all].filter(({ id }) => !scene.carried.includes(id));
  }

  private things(ids: readonly number[]): ThingData[] {
    return [...new Set(ids)].map((id) => at(this.game.things, id));
  }
}
