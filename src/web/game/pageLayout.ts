import { clamp, type Size } from "../../room/game/geometry";

/** How a page shares out its window. Sizes are in CSS pixels. */
export interface PageLayout {
  /** Where the caption is: in a strip under the room, in a column beside it, or in a tall space below. */
  readonly name: "under" | "beside" | "upright";
  readonly roomWidth: number;
}

/** Of the widest room that would fit. A little over nine tenths, for rounding. */
const LEAST_SHARE = 0.903;
/** For a heading, a caption, the inventory and the controls. */
const UPRIGHT_HEIGHT = 320;
/** In a lower window the strip would hold less than two lines. */
const LOW_WINDOW = 560;
const COLUMN = { least: 210, wanted: 280 };
const RAIL_WIDTH = 76;
const STRIP_HEIGHT = 112;

/** `aspect` is the room's width over its height, with its inventory strip. */
export function layoutFor({ width, height }: Size, aspect: number): PageLayout {
  const most = Math.min(width, height * aspect);
  const least = most * LEAST_SHARE;
  const leaving = (across: number, down: number): number =>
    Math.ceil(clamp(Math.min(width - across, (height - down) * aspect), least, most));
  if (height - least / aspect >= UPRIGHT_HEIGHT)
    return { name: "upright", roomWidth: leaving(0, UPRIGHT_HEIGHT) };
  if (height < LOW_WINDOW && width - least >= COLUMN.least)
    return { name: "beside", roomWidth: leaving(COLUMN.wanted, 0) };
  return { name: "under", roomWidth: leaving(RAIL_WIDTH, STRIP_HEIGHT) };
}

/** Keeps `frame` laid out for the size of `root`, and for the --aspect that the stage gives that. */
export function keepLaidOut(root: HTMLElement, frame: HTMLElement): void {
  const layOut = (): void => {
    const size = { width: root.clientWidth, height: root.clientHeight };
    if (size.width === 0) return;
    const { name, roomWidth } = layoutFor(size, Number(root.style.getPropertyValue("--aspect")));
    frame.dataset.layout = name;
    frame.style.setProperty("--page-height", `${size.height}px`);
    frame.style.setProperty("--room-width", `${Math.min(roomWidth, size.width)}px`);
  };
  new ResizeObserver(layOut).observe(root);
  // An observer is told only after an open panel has looked for its new place.
  window.addEventListener("resize", layOut);
  new MutationObserver(layOut).observe(root, { attributeFilter: ["style"] });
  root.style.setProperty("--aspect", String(4 / 3));
}
