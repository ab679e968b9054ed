import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Driver, type Point, SCREENS, WINDOW } from "./Driver";
import { until } from "./until";

/** Runs in the page. */
function watchPage() {
  window.faults = [];
  // The mazes' scenarios replace the page's own.
  window.nextFrame = requestAnimationFrame.bind(window);
  addEventListener("error", ({ message }) => message && window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
}

/** Runs in the page: the middle of the first such element that the pointer can reach. */
function middleOf(selector, name) {
  for (const element of document.querySelectorAll(selector)) {
    if (name && (element.ariaLabel ?? element.textContent).trim() !== name) continue;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [Math.floor(x + width / 2), Math.floor(y + height / 2)];
    if (element.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
}

/** Runs in the page, which has a PNG decoder at hand. */
async function coloursIn(png, [left, top], side) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(side, side).getContext("2d");
  context.drawImage(picture, -left, -top);
  const { data } = context.getImageData(0, 0, side, side);
  return Array.from({ length: side * side }, (_, at) => data.slice(at * 4, at * 4 + 3).join());
}

/** Runs in the page. */
function finishAnimations() {
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < 1000) animation.finish();
}

/** What a user does and sees, in any browser. */
export class Visitor {
  constructor(readonly driver: Driver) {}

  async open(path: string, sign: string) {
    await this.driver.open(pathToFileURL(path).href);
    await this.driver.run(watchPage);
    await this.waitFor(sign);
  }

  /** The errors that the page has thrown since it was loaded. */
  faults() {
    return this.driver.run(() => window.faults);
  }

  textsOf(selector: string) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)].map((one) => one.textContent);
    return this.driver.run(read, selector);
  }

  waitFor(selector: string, words = "") {
    return until(`${selector} ${words}`, async () =>
      (await this.textsOf(selector)).some((text) => text.includes(words)),
    );
  }

  /** Waits until the element is in reach and has come to rest. */
  find(selector: string, name = ""): Promise<Point> {
    let before = null;
    return until(`${selector} ${name}`, async () => {
      const last = before;
      before = await this.driver.run(middleOf, selector, name);
      return String(before) === String(last) && before;
    });
  }

  async click(selector: string, name = "") {
    await this.driver.stroke([await this.find(selector, name)]);
  }

  async type(text: string) {
    for (const key of text) await this.driver.press(key);
  }

  /** Points of the 800 pixels wide room that `selector` shows, as points of the window. */
  inRoom(selector: string, points: readonly Point[]): Promise<Point[]> {
    const place = (selector, points) => {
      const { x, y, width } = document.querySelector(selector).getBoundingClientRect();
      const scale = width / 800;
      return points.map((at) => [Math.round(x + at[0] * scale), Math.round(y + at[1] * scale)]);
    };
    return this.driver.run(place, selector, points);
  }

  /** What is on the screen in a square, as "red,green,blue" for each pixel. */
  async coloursAt(corner: Point, side = 1): Promise<string[]> {
    return this.driver.run(coloursIn, await this.driver.screenshot(), corner, side);
  }

  /** Waits until what has happened is painted. */
  settle() {
    return this.driver.run(
      () => new Promise((done) => window.nextFrame(() => window.nextFrame(done))),
    );
  }

  /** Keeps a picture of the page on each screen, if SCREENSHOTS names a folder. */
  async photograph(name: string) {
    const { driver } = this;
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    for (const screen of SCREENS) {
      await driver.resize(screen);
      await this.settle();
      await driver.run(finishAnimations);
      const file = `${driver.version.split("/")[0]} ${screen.width} ${name}.png`;
      writeFileSync(join(folder, file), await driver.screenshot(), "base64");
    }
    await driver.resize(WINDOW);
    await this.settle();
  }
}
