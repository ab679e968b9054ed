import { ROOM_HEIGHT, ROOM_WIDTH } from "../../room/game";
import { bytesOf } from "../files";

export type Fit = "as it is" | "thing" | "background";

const THING_SIDE = 200;

/** Null if the browser cannot read it. */
export async function decodePicture(file: Blob): Promise<HTMLImageElement | null> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A copy in a format and a size that a room can use. A background is cropped to fill the room. */
export async function redraw(
  image: HTMLImageElement,
  fit: Fit,
  type: "image/png" | "image/jpeg",
): Promise<Uint8Array> {
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = {
    "as it is": 1,
    thing: THING_SIDE / Math.max(width, height),
    background: Math.max(ROOM_WIDTH / width, ROOM_HEIGHT / height),
  }[fit];
  const canvas =
    fit === "background"
      ? new OffscreenCanvas(ROOM_WIDTH, ROOM_HEIGHT)
      : new OffscreenCanvas(
          Math.max(1, Math.round(width * scale)),
          Math.max(1, Math.round(height * scale)),
        );
  const context = canvas.getContext("2d");
  if (context !== null) context.imageSmoothingQuality = "high";
  context?.drawImage(
    image,
    (canvas.width - width * scale) / 2,
    (canvas.height - height * scale) / 2,
    width * scale,
    height * scale,
  );
  return bytesOf(await canvas.convertToBlob({ type, quality: 0.9 }));
}
