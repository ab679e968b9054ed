import { join } from "node:path";
import { describeInBrowser, newContext, openGame, PHONE } from "../support/browser";
import { AT } from "../support/computerCenter";
import { exported, root, scratch, svg } from "../support/files";
import { picturesFor } from "../support/games";

const ROOMS = {
  "a.room": `wall
In the cellar.
C: ladder: 100: 100: Up.: >b
K: safe_800x200: 0: 350: 12: Open.
label: ladder: old ladder
I: coin: 300: 100: purse: Put away.
I: purse: 500: 100: ladder: Paid.`,
  "b.room": "sky\nIn the kitchen.\nC: stairs: 100: 100: Down.: >a",
};
const game = () =>
  exported(
    join(
      scratch({
        ...ROOMS,
        ...picturesFor(...Object.values(ROOMS)),
        "images/wall.svg": svg(800, 600, "#f00"),
        "images/sky.svg": svg(800, 600, "#00f"),
      }),
      "a.room",
    ),
  );

/** Runs in the page: notes the colour of the first frame, and whether p5 was there for it. */
function noteFirstFrame() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...all) {
    drawImage.apply(this, all);
    if (this.canvas.isConnected)
      window.firstFrame ??= [...this.getImageData(5, 5, 1, 1).data.slice(0, 3), "p5" in window];
  };
}

describeInBrowser("the room's responses", () => {
  test("it is played before p5 has come, which takes over once the drag has ended", async () => {
    const context = await newContext();
    let sendP5;
    const isWanted = new Promise((resolve) => (sendP5 = resolve));
    await context.route("**/p5.min.js", (route) => isWanted.then(() => route.continue()));
    const { page, ...game } = await openGame(join(root, "index.html"), { context });
    await game.click(AT.koala);
    const koala = await game.pixel(AT.koala);
    expect(koala[3]).toBe(255);
    await game.press(AT.key);
    sendP5();
    await page.waitForFunction(() => window.p5 !== undefined);
    await page.evaluate(() => {
      const { image } = window.p5.prototype;
      window.p5.prototype.image = function (...all) {
        window.hasP5Drawn = true;
        image.apply(this, all);
      };
    });
    await game.settle();
    await game.move(AT.chest);
    await game.release();
    await page.waitForFunction(() => window.hasP5Drawn);
    expect((await game.messages()).slice(1).join()).toMatch(/koala.*Open sesame/);
    expect([await game.pixel(AT.koala), game.faults]).toEqual([koala, []]);
  });

  test("a press on the first glimpse is answered, and the room stays where it was shown", async () => {
    const device = { ...PHONE, viewport: { width: 844, height: 390 } };
    const { page } = await openGame(game(), { device });
    await page.addInitScript(() => {
      const [ask, held] = [window.requestAnimationFrame, []];
      window.requestAnimationFrame = (callback) => held.push(callback);
      window.letFramesGo = () => held.forEach((each) => (window.requestAnimationFrame = ask)(each));
    });
    await page.reload();
    const boxOfRoom = () =>
      page.evaluate(() => document.querySelector("canvas").getBoundingClientRect().toJSON());
    const glimpsed = await boxOfRoom();
    expect(await page.locator(".room-alone").count()).toBe(1);
    const scale = glimpsed.width / 800;
    await page.touchscreen.tap(glimpsed.x + 110 * scale, glimpsed.y + 110 * scale);
    await page.evaluate(() => window.letFramesGo());
    await page.getByRole("log").getByText("In the kitchen.").waitFor();
    expect(await boxOfRoom()).toEqual(glimpsed);
  });

  test("a double tap goes through one door, and one item is dragged onto another", async () => {
    const played = await openGame(game(), { device: PHONE });
    const { page, session } = played;
    for (const point of [
      [320, 120],
      [520, 120],
    ])
      await played.click(point);
    const slots = page.locator(".inventory button");
    const touch = (type, point, timestamp) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: point ? [point] : [],
        timestamp,
      });
    const [from, to] = [await slots.first().boundingBox(), await slots.last().boundingBox()];
    await touch("touchStart", { x: from.x + 30, y: from.y + 30 });
    await touch("touchMove", { x: to.x + 30, y: to.y + 30 });
    await touch("touchEnd");
    await page.getByText("Put away.").waitFor();

    const [ladder, now] = [await played.onScreen([120, 120]), Date.now() / 1000];
    const seen = [];
    for (const after of [0, 0.2, 0.8]) {
      await touch("touchStart", ladder, now + after);
      await touch("touchEnd", null, now + after + 0.05);
      await played.settle();
      seen.push((await played.things())[0]);
    }
    expect(seen).toEqual(["stairs", "stairs", "old ladder"]);
  });

  test("names, double-clicks, a resumed first frame, and nothing left running", async () => {
    const { page, ...played } = await openGame(game(), { before: noteFirstFrame });
    const doubleClick = async (point) => {
      const { x, y } = await played.onScreen(point);
      await page.mouse.dblclick(x, y, { delay: 50 });
      await played.settle();
    };
    expect(await page.evaluate(() => window.firstFrame)).toEqual([255, 0, 0, false]);
    await played.move([120, 120]);
    const tag = await page.locator(".name-tag:visible", { hasText: "old ladder" }).boundingBox();
    const ladder = await page.getByRole("button", { name: "old ladder" }).boundingBox();
    expect(tag.y + tag.height).toBeLessThan(ladder.y);
    await played.click([600, 50]);
    await doubleClick([120, 120]);
    expect(await played.things()).toEqual(["stairs"]);
    await page.waitForFunction(() => document.getAnimations().length === 0);
    expect(await page.locator(".ripple").count()).toBe(0);

    await played.reload();
    expect(await page.evaluate(() => window.firstFrame)).toEqual([0, 0, 255, false]);
    await played.click([120, 120]);
    await doubleClick([20, 450]);
    expect(await page.locator("dialog[open]").count()).toBe(1);
    expect(played.faults).toEqual([]);
  });
});
