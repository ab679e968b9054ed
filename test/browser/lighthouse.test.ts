import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeInBrowser, LAPTOP, openGame, PHONE } from "../support/browser";
import { exported, root, scratch, svg } from "../support/files";
import { at, LIGHTHOUSE, playLighthouse } from "../support/lighthouse";

const built = join(root, "dist/lighthouse.html");

function countSounds() {
  window.sounds = 0;
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    return play.call(this).then(() => window.sounds++);
  };
}

describeInBrowser("The Last Light", () => {
  test("is won by mouse, with the code typed", async () => {
    const game = await openGame(built, { device: LAPTOP, before: countSounds });
    await playLighthouse(
      game,
      async (code) => {
        await game.page.keyboard.type(code.toLowerCase());
        await game.settle();
      },
      (read) => game.page.evaluate(read),
    );
    expect([await game.state(), game.faults]).toEqual(["won", []]);
    expect((await game.messages()).at(-1)).toContain("The Marigold turns");
    expect(await game.page.evaluate(() => window.sounds)).toBeGreaterThan(10);
  });

  test("its export is won by touch, with the code tapped", async () => {
    const game = await openGame(exported(LIGHTHOUSE), { device: PHONE });
    // An upright phone shows only the large inventory.
    async function drag(from, ...path) {
      if (from[1] < 600) return game.drag(from, ...path);
      const item = game.page.locator(".inventory button").nth(Math.floor(from[0] / 88));
      await item.scrollIntoViewIfNeeded();
      const [box, room] = [
        await item.boundingBox(),
        await game.page.locator(".room").boundingBox(),
      ];
      const [x, y] = [box.x + 30 - room.x, box.y + 30 - room.y].map((n) => (n * 800) / room.width);
      await game.drag([x, y], [x, y - 100], ...path);
    }
    await playLighthouse(
      { ...game, drag },
      async (code) => {
        for (const key of code)
          await game.page.getByRole("button", { name: key, exact: true }).tap();
        await game.settle();
      },
      (read) => game.page.evaluate(read),
    );
    expect([await game.state(), game.faults]).toEqual(["won", []]);
  });

  test("finds a released save at its own path, though its lines have changed", async () => {
    const game = await openGame(built);
    const save = readFileSync(join(root, "test/fixtures/stored/lighthouse.save.v1.json"), "utf8");
    await game.page.addInitScript(
      (save) =>
        localStorage.setItem(`p5-escape-room:save:${location.pathname}:The Last Light`, save),
      save,
    );
    await game.reload();
    expect([await game.state(), await game.page.locator(".log .warning").count()]).toEqual([
      "won",
      0,
    ]);
  });

  test("shows the keeper's note close up, and still tells its clue", async () => {
    const game = await openGame(built);
    await game.click(at("note"));
    expect(await game.page.getByRole("dialog").innerText()).toContain("takes bribes");
    expect((await game.messages()).at(-1)).toContain("takes bribes");
  });

  test("can be muted, and stays so", async () => {
    const game = await openGame(built, { before: countSounds });
    await game.page.getByRole("button", { name: "Mute" }).click();
    await game.page.reload();
    await game.page.getByRole("button", { name: "Begin" }).click();
    await game.click(at("gull"));
    expect((await game.messages()).at(-1)).toContain("The Admiral");
    expect(await game.page.evaluate(() => window.sounds)).toBe(0);
  });

  test("and the computer center link to each other", async () => {
    const { page } = await openGame(join(root, "index.html"));
    async function follow(name) {
      await page.getByRole("button", { name: "Menu" }).click();
      await page.getByRole("link", { name }).click();
    }
    await follow("The Last Light");
    await page.getByRole("button", { name: "Begin" }).click();
    await follow("Computer Center");
    await page.getByRole("heading", { name: "Computer Center" }).waitFor();
    expect(page.url()).toMatch(/index\.html$/);
  });
});

describeInBrowser("on the page", () => {
  const open = (...lines) => {
    const pictures = {
      "wall.svg": svg(800, 600, "gray"),
      "fan1.svg": svg(50, 50, "red"),
      "fan2.svg": svg(50, 50, "blue"),
    };
    return openGame(
      exported(scratch({ "a.room": ["wall", "Hi.", ...lines].join("\n"), ...pictures })),
    );
  };

  test("an animation runs with no input", async () => {
    const game = await open("S: fan: 0: 0", "speed: fan: 5");
    const reds = new Set();
    while (reds.size < 2) reds.add((await game.pixel([10, 10]))[0]);
    expect(reds).toEqual(new Set([0, 255]));
  });

  test("typing opens a keypad, and a wrong code says so", async () => {
    const game = await open("K: fan: 0: 0: 112: Open.: !win");
    await game.page.keyboard.type("121");
    expect(await game.page.getByRole("dialog").innerText()).toContain("121 is not the code");
    await game.page.keyboard.type("112");
    await game.page.waitForSelector("html[data-state=won]");
  });

  test("a space in the answer presses no button, unless Tab has chosen one", async () => {
    const { page } = await open("K: fan: 0: 0: Marie Curie: Open.: !win");
    await page.keyboard.type("m");
    await page.getByRole("button", { name: "A", exact: true }).click();
    await page.keyboard.type("rie curi");
    await page.getByRole("button", { name: "E", exact: true }).press("Space");
    await page.waitForSelector("html[data-state=won]");
  });
});
