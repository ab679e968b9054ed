import { type BundledPicture, fromBase64, isPhoto, isVector } from "../export/gameBundle";
import type { Size } from "../room/game/geometry";
import { covering } from "../room/pictures/background";
import { t } from "../words/words";
import { LONGEST_BITMAP_SIDE, type Painter, paintMissing, Picture } from "./Picture";

type Warn = (message: string) => void;

/** None is loaded until it is prepared. One that the browser cannot read is a placeholder. */
export function picturesOf(bundled: readonly BundledPicture[], warn: Warn): Picture[] {
  return bundled.map((picture) => new (isPhoto(picture) ? Photo : Drawing)(picture, warn));
}

/** Loads all but the photos, so that no frame has to wait for them. */
export async function preload(pictures: readonly Picture[]): Promise<void> {
  await Promise.all(pictures.flatMap((each) => (each instanceof Drawing && each.prepare()) || []));
}

export async function loadPictures(
  bundled: readonly BundledPicture[],
  warn: Warn,
): Promise<Picture[]> {
  const pictures = picturesOf(bundled, warn);
  await preload(pictures);
  return pictures;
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

/** Any picture but a photo. Once it is loaded it stays so. */
class Drawing extends Picture {
  private painter: Painter | null = null;
  private loading: Promise<void> | null = null;

  constructor(
    private readonly bundled: BundledPicture,
    private readonly warn: Warn,
  ) {
    super(bundled.name, bundled.width, bundled.height, Infinity, (...canvas) =>
      this.painter?.(...canvas),
    );
  }

  override prepare(): Promise<void> | null {
    return this.painter === null ? (this.loading ??= this.load()) : null;
  }

  private async load(): Promise<void> {
    const element = await loadElement(this.bundled, this.warn);
    if (element && !isVector(this.bundled)) this.detail = detailOf(element, this.bundled);
    this.painter = element ? painterOf(element, this.bundled) : paintMissing(this.name);
  }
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
    // A data URL is often read by now, whereas its event waits behind the rest of the page.
    queueMicrotask(() => element.complete && element.naturalWidth > 0 && resolve(element));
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
