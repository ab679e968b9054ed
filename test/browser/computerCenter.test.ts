import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeInBrowser, LAPTOP, openGame, openPage, PHONE } from "../support/browser";
import { AT, playSixMoves, WON_BY_THE_SIXTH } from "../support/computerCenter";
import { root, scratch } from "../support/files";

const index = join(root, "index.html");

describeInBrowser("index.html", () => {
  test.each([
    ["mouse", LAPTOP],
    ["touch", PHONE],
  ])("is won by %s, with no error and no request, and restarts", async (_, device) => {
    const game = await openGame(index, { device });
    expect(await playSixMoves(game)).toEqual(WON_BY_THE_SIXTH);
    const messages = await game.messages();
    expect(messages).toHaveLength(7);
    expect(game.printed).toEqual(messages);
    expect(await game.page.locator(".confetti i").count()).toBeGreaterThan(0);

    await game.page.getByRole("button", { name: "Play again" }).click();
    await game.settle();
    expect(await game.messages()).toEqual(messages.slice(0, 1));
    expect(await playSixMoves(game)).toEqual(WON_BY_THE_SIXTH);
    expect(game.faults).toEqual([]);
  });

  test("before the first build, says which command to run", async () => {
    const unbuilt = join(scratch({ "index.html": readFileSync(index) }), "index.html");
    const text = async (path) => (await openPage(path)).page.locator("body").innerText();
    expect(await text(unbuilt)).toContain("npm start");
    expect(await text(index)).not.toContain("npm start");
  });

  test("never paints a hidden thing", async () => {
    const before = () => {
      window.painted = new Set();
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (...args) {
        if (this.canvas.isConnected) window.painted.add(args.slice(-4, -2).join());
        drawImage.apply(this, args);
      };
    };
    const game = await openGame(index, { before });
    await game.button("Restart");
    await game.settle();
    const visible = ["0,0", "350,65", "90,310", "85,440", "590,310", "250,170"];
    expect(await game.page.evaluate(() => [...window.painted])).toEqual(visible);
  });

  test("the cursor shows what can be clicked or dragged", async () => {
    const game = await openGame(index);
    const cursorAt = async (point) => {
      await game.move(point);
      await game.settle();
      return game.page.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).cursor);
    };
    expect(await cursorAt(AT.koala)).toBe("pointer");
    expect(await cursorAt(AT.phone)).toBe("default");
    expect(await cursorAt(AT.key)).toBe("grab");
    await game.press(AT.key);
    expect(await cursorAt([400, 400])).toBe("grabbing");
  });

  test.each([
    [360, 640, 2],
    [844, 390, 3],
    [1024, 768, 1],
    [1280, 800, 2],
    [2560, 1440, 1],
  ])("at %i×%i and %i× it is sharp, and shows the latest message", async (width, height, scale) => {
    const device = { viewport: { width, height }, deviceScaleFactor: scale };
    const game = await openGame(index, { device });
    for (let clicks = 0; clicks < 15; clicks++) await game.click(AT.manual);
    const canvas = await game.page.locator("canvas").boundingBox();
    const latest = await game.page.getByRole("log").locator("p").last().boundingBox();
    for (const box of [canvas, latest]) {
      expect(Math.min(box.x, box.y)).toBeGreaterThanOrEqual(0);
      expect(box.x + box.width).toBeLessThanOrEqual(width + 0.5);
      expect(box.y + box.height).toBeLessThanOrEqual(height + 0.5);
    }
    expect(Math.max(canvas.width / width, canvas.height / height)).toBeGreaterThan(0.75);
    const pixels = Number(await game.page.locator("canvas").getAttribute("width"));
    expect(Math.abs(pixels - canvas.width * scale)).toBeLessThan(3);
  });

  test("asks for no frames while it is left alone", async () => {
    const game = await openGame(index);
    await game.click(AT.koala);
    const requests = await game.page.evaluate(async () => {
      let count = 0;
      const request = window.requestAnimationFrame;
      window.requestAnimationFrame = (callback) => (count++, request(callback));
      for (let frame = 0; frame < 10; frame++) await new Promise((done) => request(done));
      return count;
    });
    expect(requests).toBe(0);
  });
});
