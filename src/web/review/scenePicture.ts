import type { Box, Moment, Replay, Scene } from "../../review/Replay";
import { visible } from "./text";

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const WINDOW: Area = { x: 0, y: 0, width: 800, height: 600 };
/** A thing that flies further from the window than this must not shrink the rest to dots. */
const FURTHEST = 100;
const MARGIN = 20;
const FLATTEST = 5 / 2;
const TALLEST = 4 / 3;
const NARROWEST = 240;
/** Names and the pointer are drawn for a picture of this many pixels across, whatever it shows. */
const USUAL_WIDTH = 400;
const ARROW = "M0 0v17l4.5-4 3 6.5 3-1.4-3-6.4h6z";
const CROSS = "M-9 0H9M0-9V9";
/** Lines that far apart let the eye compare two places. */
const GRID = 50;
const GRID_LINES =
  `m${GRID} 0v${WINDOW.height}m0 ${-WINDOW.height}`.repeat(WINDOW.width / GRID) +
  "M0 0" +
  `m0 ${GRID}h${WINDOW.width}m${-WINDOW.width} 0`.repeat(WINDOW.height / GRID);

function shape(tag: string, attributes: object, ...children: (Node | string)[]): SVGElement {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, String(value));
  created.append(...children);
  return created;
}

const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

function hasPlace(box: Box): box is Box & Area {
  return Number.isFinite(box.x) && Number.isFinite(box.y);
}

export function describeBox({ name, x, y }: Box): string {
  return visible(`${name} at (${x}, ${y})`);
}

/** The part of the window in which anything happens. It is the same for every moment and side. */
export function areaOf({ moments }: Replay): Area {
  const areas = moments.flatMap(({ pointer, placed, expected, actual }): Area[] => {
    const boxes = [...placed, ...actual.drawn, ...(expected?.drawn ?? [])].filter(hasPlace);
    if (pointer === null || pointer[2] === "up") return boxes;
    return [...boxes, { x: pointer[0], y: pointer[1], width: 0, height: 0 }];
  });
  function extent(start: "x" | "y", size: "width" | "height"): [middle: number, length: number] {
    const edges = (areas.length > 0 ? areas : [WINDOW])
      .flatMap((area) => [area[start], area[start] + area[size]])
      .map((edge) => clamp(edge, -FURTHEST, WINDOW[size] + FURTHEST));
    const [least, most] = [Math.min(...edges), Math.max(...edges)];
    return [(least + most) / 2, most - least + 2 * MARGIN];
  }
  const [[x, across], [y, down]] = [extent("x", "width"), extent("y", "height")];
  const width = Math.max(across, down * TALLEST, NARROWEST);
  const height = Math.max(down, width / FLATTEST);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** `odd` are the boxes to pick out, because the other side does not have them. */
export function scenePicture(
  { drawn }: Scene,
  { placed, pointer }: Moment,
  odd: readonly Box[],
  area: Area,
): SVGElement {
  const scale = area.width / USUAL_WIDTH;
  const boxes = [...placed, ...drawn].filter(hasPlace);
  const kindOf = (box: Box): string =>
    odd.includes(box)
      ? "odd"
      : placed.includes(box)
        ? "placed"
        : box.width >= WINDOW.width
          ? "backdrop"
          : "thing";
  const shapes = boxes.flatMap((box, index) => {
    const { x, y, width, height } = box;
    const under = boxes.slice(0, index).filter((other) => other.x === x && other.y === y);
    const outline = shape("rect", { x, y, width, height, class: kindOf(box) });
    return [outline, nameOn(box, under.length, area, scale)];
  });
  return shape(
    "svg",
    {
      viewBox: `${area.x} ${area.y} ${area.width} ${area.height}`,
      role: "img",
      "aria-label": [...placed, ...drawn].map(describeBox).join("; ") || "Nothing is drawn",
    },
    shape("rect", { ...WINDOW, class: "window" }),
    ...shapes,
    shape("path", { d: GRID_LINES, class: "grid" }),
    ...(pointer === null ? [] : [pointerPicture(pointer, area, scale)]),
  );
}

/** A name goes above a box that is too low for it, and runs leftwards from one at the right edge. */
function nameOn(box: Box & Area, line: number, area: Area, scale: number): SVGElement {
  const isAtRight = box.x > area.x + 0.75 * area.width;
  const x = isAtRight ? box.x + box.width - 4 * scale : box.x + 4 * scale;
  const top = box.y + ((box.height > 20 * scale ? 13 : -3) + 13 * line) * scale;
  const y = box.width >= WINDOW.width ? box.y + box.height - 5 * scale : top;
  const attributes = { x, y, "font-size": 11 * scale, "text-anchor": isAtRight ? "end" : "start" };
  return shape("text", attributes, visible(box.name));
}

/** A pointer that is out of the picture is shown faintly at its edge. */
function pointerPicture(
  [x, y, state]: NonNullable<Moment["pointer"]>,
  area: Area,
  scale: number,
): SVGElement {
  const shownX = clamp(x, area.x, area.x + area.width - 14 * scale);
  const shownY = clamp(y, area.y, area.y + area.height - 20 * scale);
  const isAway = state === "up" && (shownX !== x || shownY !== y);
  const transform = `translate(${isAway ? [shownX, shownY] : [x, y]}) scale(${scale})`;
  return shape(
    "g",
    { class: `pointer ${state}${isAway ? " away" : ""}`, transform },
    ...(state === "down" ? [shape("circle", { r: 9 })] : []),
    shape("path", { d: state === "point" ? CROSS : ARROW }),
  );
}
