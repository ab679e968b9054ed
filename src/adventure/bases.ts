// The assignment's classes, each extended so that it lives in an adventure and can be animated.
import { ClickableThing } from "../core/ClickableThing";
import { DraggableThing } from "../core/DraggableThing";
import { VisibleThing } from "../core/VisibleThing";
import { animated } from "./animated";
import { placed } from "./placed";

export const AnimatedThing = animated(placed(VisibleThing));
export const AnimatedClickableThing = animated(placed(ClickableThing));
export const AnimatedDraggableThing = animated(placed(DraggableThing));
