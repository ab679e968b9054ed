import { type BundledPicture, fromBase64, isPhoto, isVector } from "../export/gameBundle";
import type { Size } from "../room/game/geometry";
import { covering } from "../room/pictures/background";
import { t } from "../words/words";
import { LONGEST_BITMAP_SIDE, type Painter, paintMissing, Picture, placeholder } from "./Picture";

type Warn = (message: string) => void;

/** Loads all but the photos before the game starts. One that the browser cannot read is a placeholder. */
export function loadPictures(bundled: readonly BundledPicture[], warn: Warn): Promise<Picture[]> {
  return Promise.all(
    bundled.map((picture) => (isPhoto(picture) ? new Photo(picture, warn) : load(picture, warn))),
  );
}

/** For an img element. Null if the game has no such picture. */
export function pictureUrl(pictures: readonly BundledPicture[], name: string): string | null {
  const picture = pictures.find((each) => each.name === name);
  return picture === undefined ? null : dataUrlOf(picture);
}

function dataUrlOf({ url }: BundledPicture): string {
  if (!url.startsWith("#")) return url;
  return document.querySelector<HTMLTemplateElement>(url)?.content.textContent ?? "";
}

function painterOf(source: CanvasImageSource, picture: BundledPicture): Painter {
  const { x, y, width, height } = covering(picture, picture.fittedFrom ?? picture);
  const own = picture.stretchedFrom;
  return (context) => {
    context.imageSmoothingQuality = "high";
    context.drawImage(own ? pixelsOf(source, own, context.canvas) : source, x, y, width, height);
  };
}

/** A drawing in its own shape, fine enough to be stretched over `target`. Firefox stretches no SVG. */
function pixelsOf(drawing: CanvasImageSource, own: Size, target: Size): OffscreenCanvas {
  const scale = Math.min(
    covering(target, own).width / own.width,
    LONGEST_BITMAP_SIDE / Math.max(own.width, own.height),
  );
  const canvas = new OffscreenCanvas(Math.ceil(own.width * scale), Math.ceil(own.height * scale));
  canvas.getContext("2d")?.drawImage(drawing, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function detailOf(source: Size, { width, height }: Size): number {
  return Math.max(Math.min(source.width / width, source.height / height), 1);
}

async function load(picture: BundledPicture, warn: Warn): Promise<Picture> {
  const { name, width, height } = picture;
  const element = await loadElement(picture, warn);
  if (element === null) return placeholder(name, picture);
  const detail = isVector(picture) ? Infinity : detailOf(element, picture);
  return new Picture(name, width, height, detail, painterOf(element, picture));
}

function loadElement(picture: BundledPicture, warn: Warn): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    const element = new Image();
    element.onload = () => resolve(element);
    element.onerror = () => {
      warn(t("picture-damaged", { name: picture.name }));
      resolve(null);
    };
    element.src = dataUrlOf(picture);
  });
}

/**
 * Is decoded only while its room is on show. It is no image element, because a browser keeps the
 * pixels of those for as long as it likes.
 */
class Photo extends Picture {
  private pixels: ImageBitmap | null = null;
  private painter: Painter | null = null;
  private decoding: Promise<void> | null = null;

  constructor(
    private readonly bundled: BundledPicture,
    private readonly warn: Warn,
  ) {
    super(bundled.name, bundled.width, bundled.height, 1, (...canvas) => this.painter?.(...canvas));
  }

  override prepare(): Promise<void> | null {
    return this.painter === null ? (this.decoding ??= this.decode()) : null;
  }

  override release(): void {
    super.release();
    if (this.pixels === null) return;
    this.pixels.close();
    this.pixels = this.painter = null;
  }

  private async decode(): Promise<void> {
    const url = dataUrlOf(this.bundled);
    const file = new Blob([fromBase64(url.slice(url.indexOf(",") + 1)) as BlobPart]);
    try {
      this.pixels = await createImageBitmap(file);
      this.detail = detailOf(this.pixels, this.bundled);
      this.painter = painterOf(this.pixels, this.bundled);
    } catch {
      // An element draws what there is of a file that is cut short.
      const element = await loadElement(this.bundled, this.warn);
      this.painter = element ? painterOf(element, this.bundled) : paintMissing(this.name);
    }
    this.decoding = null;
  }
}
