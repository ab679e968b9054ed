import { ROOM_HEIGHT, ROOM_WIDTH } from "../game/game";
import type { Box, Size } from "../game/geometry";

export const ROOM_SIZE: Size = { width: ROOM_WIDTH, height: ROOM_HEIGHT };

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
export function describeMismatch({ width, height }: Size): string | undefined {
  if (width === ROOM_WIDTH && height === ROOM_HEIGHT) return undefined;
  const outcome = [
    ...(width > ROOM_WIDTH || height > ROOM_HEIGHT ? ["is cut off"] : []),
    ...(width < ROOM_WIDTH || height < ROOM_HEIGHT ? ["leaves a part of the room bare"] : []),
  ].join(" and ");
  return `is ${width}×${height}, so as a background it ${outcome}. Make it ${ROOM_WIDTH}×${ROOM_HEIGHT}, or at least ${2 * ROOM_WIDTH}×${2 * ROOM_HEIGHT} to have it fitted.`;
}
