import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromiumPath, launchChromium } from "../../scripts/chromium";

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

let browser;

/** Like describe, with a browser running. Skipped if there is none, unless REQUIRE_BROWSER is set. */
export function describeInBrowser(name, body) {
  (chromiumPath || process.env.REQUIRE_BROWSER ? describe : describe.skip)(name, () => {
    beforeAll(async () => (browser = await launchChromium()));
    afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
    afterAll(() => browser?.close());
    body();
  });
}

export const newContext = (device = LAPTOP) => browser.newContext(device);

/** Opens a file or an address, and notes every console error and every request for a network. */
export async function openPage(path, { device = LAPTOP, before, context } = {}) {
  const page = await (context ?? (await newContext(device))).newPage();
  page.setDefaultTimeout(20_000);
  const faults: string[] = [];
  const printed: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (line) => (line.type() === "error" ? faults : printed).push(line.text()));
  page.on("request", (request) => {
    if (!/^(file|data|blob):/.test(request.url())) faults.push(`request: ${request.url()}`);
  });
  if (before) await page.addInitScript(before);
  await page.goto(/^(file|http):/.test(path) ? path : pathToFileURL(path).href);
  return { page, faults, printed };
}

/** Moves the page's clocks, in place of a wait. Timers, frames and events keep their own time. */
export function shiftClocks(page, ms) {
  return page.evaluate((ms) => {
    for (const clock of [Date, performance]) {
      const now = clock.now.bind(clock);
      clock.now = () => now() + ms;
    }
  }, ms);
}

/** What axe-core finds wrong with the page as it stands. */
export async function violationsOf(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
}

/** Presses Tab until the element with that accessible name has the focus. */
export async function tabTo(page, name) {
  for (let presses = 0; presses < 80; presses++) {
    const focused = await page.evaluate(
      () => document.activeElement.ariaLabel ?? document.activeElement.textContent,
    );
    if (focused === name) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches "${name}"`);
}

/** Opens a game page. Points are [x, y] in the room's own pixels. */
export async function openGame(path, options = {}) {
  const opened = await openPage(path, options);
  const { page } = opened;
  await page.waitForSelector("html[data-state]");
  const begin = page.locator(".opening button");
  if (!options.staysOnTitle && (await begin.count()) > 0) await begin.click();
  const session = await page.context().newCDPSession(page);
  const byTouch = options.device?.hasTouch;

  const settle = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );

  async function onScreen([x, y]) {
    const box = await page.locator(".room canvas").first().boundingBox();
    const scale = box.width / (options.roomWidth ?? 800);
    return { x: box.x + (x + 0.5) * scale, y: box.y + (y + 0.5) * scale };
  }

  async function touch(type, ...points) {
    const placed = await Promise.all(points.map(onScreen));
    const touchPoints = placed.map((point, id) => ({ ...point, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async function move(point) {
    if (byTouch) return touch("touchMove", point);
    const { x, y } = await onScreen(point);
    await page.mouse.move(x, y);
  }

  async function press(point) {
    if (byTouch) return touch("touchStart", point);
    await move(point);
    await page.mouse.down();
  }

  async function release() {
    await (byTouch ? touch("touchEnd") : page.mouse.up());
    await settle();
  }

  return {
    ...opened,
    session,
    settle,
    onScreen,
    touch,
    move,
    press,
    release,
    async click(point) {
      await press(point);
      await release();
    },
    async drag(from, ...path) {
      await press(from);
      for (const point of path) await move(point);
      await release();
    },
    async button(name, isInMenu = ["Restart", "Saves"].includes(name)) {
      const control = page.getByRole("button", { name, exact: true });
      if (isInMenu && (await control.count()) === 0) await page.locator("[data-icon=menu]").click();
      await control.click();
      await settle();
    },
    /** The names of the things that can be used. */
    things: () =>
      page.locator(".things > *").evaluateAll((all) => all.map((each) => each.ariaLabel)),
    async reload() {
      await page.reload();
      await page.waitForSelector("html[data-state]");
      await settle();
    },
    messages: () => page.getByRole("log").locator("p").allTextContents(),
    state: () => page.getAttribute("html", "data-state"),
    /** The colour painted at a point, as [red, green, blue, alpha]. */
    pixel: ([x, y]) =>
      page.evaluate(
        ([x, y]) => {
          const canvas = document.querySelector("canvas");
          const scale = canvas.width / 800;
          return [...canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data];
        },
        [x, y],
      ),
  };
}
