import type { Size } from "../game/geometry";

/** What browsers give a picture that states no size. */
export const DEFAULT_SIZE: Size = { width: 300, height: 150 };

type Attributes = Readonly<Record<string, string>>;
/** The pixels in each unit. */
type Units = ReadonlyMap<string, number>;

const FIXED_UNITS: Units = new Map(
  Object.entries({ "": 1, px: 1, pt: 96 / 72, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 }),
);
const ALL_UNITS: Units = new Map([...FIXED_UNITS, ["em", 16], ["rem", 16], ["ex", 8]]);
const LENGTH = /^(\+?[\d.]+(?:e[+-]?\d+)?)([a-z]*)$/i;

/**
 * The size in an SVG's first tag, with 0 for a side that it does not tell. A viewBox stands in for a
 * length that depends on the page around it.
 */
export function statedSize({ width = "", height = "", viewBox = "" }: Attributes): Size {
  const box = viewBox.trim().split(/[\s,]+/);
  const [boxWidth, boxHeight] = [Number(box[2]), Number(box[3])];
  const units = boxWidth > 0 && boxHeight > 0 ? FIXED_UNITS : ALL_UNITS;
  const [across, down] = [toPixels(width, units), toPixels(height, units)];
  return {
    width: across || (down * boxWidth) / boxHeight || boxWidth || 0,
    height: down || (across * boxHeight) / boxWidth || boxHeight || 0,
  };
}

function toPixels(length: string, units: Units): number {
  const match = LENGTH.exec(length.trim());
  return Number(match?.[1]) * (units.get(match?.[2]?.toLowerCase() ?? "") ?? NaN);
}
