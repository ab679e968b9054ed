// The parts of a window where a panel could lie.
import { type Box, centreOf, clamp, intersection, type Size } from "../../../room/game/geometry";

export interface Berth extends Box {
  /** Of what it keeps clear of. */
  readonly side: "below" | "above" | "left" | "right" | "over";
}

const MARGIN = 6;
const NARROWEST = 260;
const LOWEST = 100;
const SLIVER = 80;

/** How much of `box` is behind `cover`, from 0 to 1. */
export function shareCovered(box: Box, cover: Box): number {
  const { width = 0, height = 0 } = intersection(box, cover) ?? {};
  return (width * height) / Math.max(box.width * box.height, 1);
}

/** Those on each side of each box, and last of all the whole view. */
export function berthsIn(view: Box, boxes: readonly Box[]): Berth[] {
  const [left, top] = [view.x + MARGIN, view.y + MARGIN];
  const [right, bottom] = [view.x + view.width - MARGIN, view.y + view.height - MARGIN];
  const whole = { x: left, y: top, width: right - left, height: bottom - top };
  const beside = boxes.flatMap(({ x, y, width, height }): Berth[] => {
    const [under, past] = [Math.max(y + height + MARGIN, top), Math.max(x + width + MARGIN, left)];
    return [
      { ...whole, side: "below", y: under, height: bottom - under },
      { ...whole, side: "right", x: past, width: right - past },
      { ...whole, side: "left", width: Math.min(x - MARGIN, right) - left },
      { ...whole, side: "above", height: Math.min(y - MARGIN, bottom) - top },
    ];
  });
  const usable = beside.filter(({ width, height }) => width >= NARROWEST && height >= LOWEST);
  return [...usable, { ...whole, side: "over" }];
}

/** A panel that nearly fills a berth fills it. */
export function widthIn(berth: Berth, wanted: number): number {
  return berth.width - wanted < SLIVER ? berth.width : wanted;
}

/** Where a panel lies in a berth: near its thing, or on a phone at the bottom, under the thumbs. */
export function placeIn(berth: Berth, { width, height }: Size, thing: Box): Box {
  const centre = centreOf(thing);
  const gap = 2 * MARGIN;
  const isFullWidth = width === berth.width;
  const [x, y] = [centre.x - width / 2, centre.y - height / 2];
  const wanted = {
    below: { x, y: isFullWidth ? Infinity : berth.y + gap },
    above: { x, y: berth.y + berth.height - height - gap },
    left: { x: berth.x + berth.width - width - gap, y },
    right: { x: berth.x + gap, y },
    over: { x: centre.x < centreOf(berth).x ? Infinity : 0, y: Infinity },
  }[berth.side];
  return {
    x: clamp(wanted.x, berth.x, berth.x + berth.width - width),
    y: clamp(wanted.y, berth.y, berth.y + berth.height - height),
    width,
    height,
  };
}
