import { USUAL_SIZE } from "../game/game";
import type { Box, Size } from "../game/geometry";
import { say, type Saying } from "../problems/problem";

/** A background this large, such as a photo, was never meant to be drawn pixel for pixel. */
const LEAST_FITTED: Size = { width: 2 * USUAL_SIZE.width, height: 2 * USUAL_SIZE.height };

export function isFitted({ width, height }: Size): boolean {
  return width >= LEAST_FITTED.width && height >= LEAST_FITTED.height;
}

/** Where to draw a picture so that it fills `frame`, keeps its shape, and loses as much on either side. */
export function covering(frame: Size, picture: Size): Box {
  const scale = Math.max(frame.width / picture.width, frame.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  return { x: (frame.width - width) / 2, y: (frame.height - height) / 2, width, height };
}

/** What is amiss with a background that is drawn at its own size, in words that follow its path. */
export function describeMismatch({ width, height }: Size): Saying | undefined {
  if (width === USUAL_SIZE.width && height === USUAL_SIZE.height) return undefined;
  const isCut = width > USUAL_SIZE.width || height > USUAL_SIZE.height;
  const isBare = width < USUAL_SIZE.width || height < USUAL_SIZE.height;
  const outcome = say(isCut && isBare ? "cutOffAndBare" : isCut ? "cutOff" : "bare");
  const written = (size: Size): string => `${size.width}×${size.height}`;
  return say("misfit", {
    width,
    height,
    outcome,
    exact: written(USUAL_SIZE),
    fitted: written(LEAST_FITTED),
    shape: `shape: ${nearestShape(width / height)}`,
  });
}

function nearestShape(ratio: number): string {
  return ratio > 1.55 ? "16:9" : ratio > 1.15 ? "4:3" : ratio > 0.87 ? "1:1" : "3:4";
}
