import type { VisibleThing } from "../../core/VisibleThing";
import type { ThingData } from "../../room/game/game";
import type { KindName } from "../../room/game/kinds";
import { ButtonThing } from "./ButtonThing";
import { CarriedThing } from "./CarriedThing";
import { DroppableThing } from "./DroppableThing";
import { KeypadThing } from "./KeypadThing";
import { PanelThing } from "./PanelThing";
import { PuzzleThing } from "./PuzzleThing";
import { RotatableThing } from "./RotatableThing";
import { ScalableThing } from "./ScalableThing";
import { SceneryThing } from "./SceneryThing";
import { TalkThing } from "./TalkThing";
import type { World } from "./World";

export interface PlacedThing extends VisibleThing {
  readonly data: ThingData;
}

const CLASSES: Record<KindName, new (data: ThingData, world: World) => PlacedThing> = {
  click: ButtonThing,
  drag: DroppableThing,
  item: CarriedThing,
  keypad: KeypadThing,
  rotate: RotatableThing,
  zoom: ScalableThing,
  arcade: PanelThing,
  question: PuzzleThing,
  pick: PuzzleThing,
  match: PuzzleThing,
  groups: PuzzleThing,
  order: PuzzleThing,
  lock: PuzzleThing,
  talk: TalkThing,
  scenery: SceneryThing,
};

export function createThing(data: ThingData, world: World): PlacedThing {
  return new CLASSES[data.kind](data, world);
}
