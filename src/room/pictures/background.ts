import { ROOM_HEIGHT, ROOM_WIDTH } from "../game/game";
import type { Box, Size } from "../game/geometry";
import { say, type Saying } from "../problems/problem";

/** A background this large, such as a photo, was never meant to be drawn pixel for pixel. */
export function isFitted({ width, height }: Size): boolean {
  return width >= 2 * ROOM_WIDTH && height >= 2 * ROOM_HEIGHT;
}

/** Where to draw a picture so that it fills `frame`, keeps its shape, and loses as much on either side. */
export function covering(frame: Size, picture: Size): Box {
  const scale = Math.max(frame.width / picture.width, frame.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  return { x: (frame.width - width) / 2, y: (frame.height - height) / 2, width, height };
}

/** What is amiss with a background that is drawn at its own size, in words that follow its path. */
export function describeMismatch({ width, height }: Size): Saying | undefined {
  if (width === ROOM_WIDTH && height === ROOM_HEIGHT) return undefined;
  const isCut = width > ROOM_WIDTH || height > ROOM_HEIGHT;
  const isBare = width < ROOM_WIDTH || height < ROOM_HEIGHT;
  const outcome = say(isCut && isBare ? "cutOffAndBare" : isCut ? "cutOff" : "bare");
  const [exact, fitted] = [`${ROOM_WIDTH}×${ROOM_HEIGHT}`, `${2 * ROOM_WIDTH}×${2 * ROOM_HEIGHT}`];
  return say("misfit", {
    width,
    height,
    outcome,
    exact,
    fitted,
    shape: `shape: ${nearestShape(width / height)}`,
  });
}

function nearestShape(ratio: number): string {
  return ratio > 1.55 ? "16:9" : ratio > 1.15 ? "4:3" : ratio > 0.87 ? "1:1" : "3:4";
}
