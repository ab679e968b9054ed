import type { Action } from "../core/Action";
import type { ThingData } from "../room/game/game";
import type { KindName } from "../room/game/kinds";
import { AdventureAction } from "./AdventureAction";
import { AnimatedClickableThing, AnimatedThing } from "./bases";
import { CarriedThing } from "./CarriedThing";
import { DroppableThing } from "./DroppableThing";
import { KeypadThing } from "./KeypadThing";
import { PanelThing } from "./PanelThing";
import type { PlacedThing } from "./placed";
import { RotatableThing } from "./RotatableThing";
import { ScalableThing } from "./ScalableThing";
import type { World } from "./world";

const CLASSES: Record<
  KindName,
  new (data: ThingData, world: World, action: Action) => PlacedThing
> = {
  click: AnimatedClickableThing,
  drag: DroppableThing,
  item: CarriedThing,
  keypad: KeypadThing,
  rotate: RotatableThing,
  zoom: ScalableThing,
  arcade: PanelThing,
  scenery: AnimatedThing,
};

export function createThing(data: ThingData, world: World): PlacedThing {
  return new CLASSES[data.kind](data, world, new AdventureAction(data, world));
}
