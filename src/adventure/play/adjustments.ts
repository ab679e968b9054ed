// The kinds of thing that a drag adjusts instead of moving.
import type { ThingData } from "../../room/game/game";
import { type Box, centreOf, overlaps, type Point } from "../../room/game/geometry";
import {
  ANGLE_TOLERANCE,
  type KindName,
  LARGEST_SIZE,
  SIZE_TOLERANCE,
  SMALLEST_SIZE,
} from "../../room/game/kinds";
import { t } from "../../words/words";
import type { Scene } from "./Scene";

/** How a picture is turned and scaled about its centre. */
export interface Pose {
  readonly degrees: number;
  readonly scale: number;
}

export interface Adjustment {
  readonly first: number;
  readonly least: number;
  readonly most: number;
  readonly tolerance: number;
  /** A finger hides what it drags, and on a phone the tolerance may be under two pixels. */
  fingerTolerance(goal: number): number;
  /** For an arrow key. */
  readonly step: number;
  /** A value, as a screen reader says it. */
  readonly reading: (value: number) => string;
  /** A value, as it is shown during a drag. */
  figure(value: number): string;
  /** What is said when it is let go at the wrong one. */
  readonly miss: (value: number) => string;
  /** What a click with no drag says. */
  instruction(): string;
  pose(value: number): Pose;
}

export const TURNING: Adjustment = {
  first: 0,
  least: 0,
  most: 360,
  tolerance: ANGLE_TOLERANCE,
  fingerTolerance: () => ANGLE_TOLERANCE,
  step: 15,
  figure: (value) => `${value}°`,
  reading: (value) => t("slider-angle", { value }),
  miss: (value) => t("nothing-at-angle", { value }),
  instruction: () => t("it-turns"),
  pose: (degrees) => ({ degrees, scale: 1 }),
};

export const STRETCHING: Adjustment = {
  first: 100,
  least: SMALLEST_SIZE,
  most: LARGEST_SIZE,
  tolerance: SIZE_TOLERANCE,
  // Never so wide that it takes in the size at which the thing starts.
  fingerTolerance: (goal) => Math.min(goal / 8, Math.abs(goal - 100) / 2),
  step: 5,
  figure: (value) => `${value}%`,
  reading: (value) => t("slider-size", { value }),
  miss: (value) => t("nothing-at-size", { value }),
  instruction: () => t("it-stretches"),
  pose: (size) => ({ degrees: 0, scale: size / 100 }),
};

export const ADJUSTMENTS: Partial<Record<KindName, Adjustment>> = {
  rotate: TURNING,
  zoom: STRETCHING,
};

/** Once a thing is solved, it stays at its goal. */
export function valueOf({ solved, values }: Scene, { id, kind, setting }: ThingData): number {
  return solved.includes(id) ? Number(setting) : (values.get(id) ?? ADJUSTMENTS[kind]?.first ?? 0);
}

/** A drag that comes back to where it began gets there only up to rounding. */
export function isSameValue(a: number, b: number): boolean {
  return Math.abs(a - b) < 1e-6;
}

/** Whether a box touches a thing's picture as it is drawn now. */
export function touchesPicture(scene: Scene, thing: ThingData, box: Box): boolean {
  const pose = ADJUSTMENTS[thing.kind]?.pose(valueOf(scene, thing));
  if (pose === undefined) return overlaps(thing, box);
  const { degrees, scale } = pose;
  const centre = centreOf(thing);
  // Two rectangles meet unless one of them has an edge with the other wholly beyond it.
  return (
    overlaps(around(thing, centre, pose), box) &&
    overlaps(thing, around(box, centre, { degrees: -degrees, scale: 1 / scale }))
  );
}

/** The upright box around one that is turned and scaled about a pivot. */
function around(box: Box, pivot: Point, { degrees, scale }: Pose): Box {
  const radians = (degrees * Math.PI) / 180;
  const [sin, cos] = [scale * Math.sin(radians), scale * Math.cos(radians)];
  const [dx, dy] = [centreOf(box).x - pivot.x, centreOf(box).y - pivot.y];
  const width = Math.abs(box.width * cos) + Math.abs(box.height * sin);
  const height = Math.abs(box.width * sin) + Math.abs(box.height * cos);
  const [x, y] = [pivot.x + dx * cos - dy * sin, pivot.y + dx * sin + dy * cos];
  return { x: x - width / 2, y: y - height / 2, width, height };
}
