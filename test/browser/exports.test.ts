import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describeInBrowser, openGame } from "../support/browser";
import { AT, playSixMoves, WON_BY_THE_SIXTH } from "../support/computerCenter";
import { art, cli, exported, root, scratch } from "../support/files";

const gameWith = (...lines) =>
  join(
    scratch({
      "a.room": lines.join("\n"),
      "chest.png": art("chest.png"),
      "key.png": art("key.png"),
    }),
    "a.room",
  );
const played = (room) => openGame(/file:\S+/.exec(cli(["play", room]).stdout)[0]);

describeInBrowser("pages made by the command line", () => {
  test("an export is won, and is the same bytes after play", async () => {
    const room = join(root, "rooms/computerCenter.room");
    const page = exported(room);
    const game = await openGame(page);
    expect(await playSixMoves(game)).toEqual(WON_BY_THE_SIXTH);
    expect(game.faults).toEqual([]);
    expect(readFileSync(exported(room)).equals(readFileSync(page))).toBe(true);
  });

  test("an author's text appears as written", async () => {
    const text = `</script><!-- <script> $' $& <img src=x onerror="alert(1)"> &amp; é`;
    const game = await openGame(exported(gameWith("chest", text, `C: key: 0: 0: ${text}`)));
    await game.click([10, 10]);
    expect(await game.messages()).toEqual([text, text]);
    expect(game.faults).toEqual([]);
  });

  test("a drag leaves no trail beside a small background", async () => {
    const game = await openGame(
      exported(gameWith("chest", "Hi.", "C: chest: 0: 0: Shut.", "D: key: 400: 400: chest: No.")),
    );
    expect((await game.pixel([428, 411]))[3]).toBe(255);
    await game.press([428, 411]);
    await game.move([600, 500]);
    await game.settle();
    expect((await game.pixel([428, 411]))[3]).toBe(0);
    expect((await game.pixel([600, 500]))[3]).toBe(255);
  });

  test("a room's photo tints the page, and no image element keeps its pixels", async () => {
    const create = { width: 800, height: 600, channels: 3, background: "#00f" };
    const folder = scratch({
      "a.room": "sea\nHi.",
      "sea.jpg": await sharp({ create }).jpeg().toBuffer(),
    });
    const { page } = await openGame(exported(join(folder, "a.room")));
    await page.addInitScript(() => {
      window.made = [];
      const create = document.createElement.bind(document);
      document.createElement = (name) => (window.made.push(name), create(name));
    });
    await page.reload();
    const glow = await page.waitForFunction(() =>
      document.querySelector(".game")?.style.getPropertyValue("--glow"),
    );
    const bytes = Buffer.from(/base64,([^)]+)/.exec(await glow.jsonValue())[1], "base64");
    const { dominant } = await sharp(bytes).stats();
    expect(dominant.b - dominant.r).toBeGreaterThan(200);
    const made = await page.evaluate(() => window.made);
    expect(made).toContain("canvas");
    expect(made).not.toContain("img");
  });

  test("a missing picture is a warning and a placeholder that can be clicked", async () => {
    const game = await played(gameWith("chest", "Hi.", "C: lamp: 300: 300: Bright."));
    expect(await game.pixel([310, 306])).toEqual([255, 246, 223, 255]);
    await game.click([310, 310]);
    const messages = await game.messages();
    expect(messages).toContainEqual(expect.stringMatching(/^WARNING.*lamp/));
    expect(messages.at(-1)).toBe("Bright.");
  });

  test("a room that cannot load says why", async () => {
    const game = await played(gameWith("chest", "Hi.", "C: key: 3OO: 0: A key."));
    expect(await game.page.getByRole("alert").innerText()).toMatch(
      /a\.room:3: x must be a whole number/,
    );
  });

  test("an error inside a frame is shown on the page", async () => {
    const game = await openGame(join(root, "index.html"));
    await game.page.evaluate(() => {
      CanvasRenderingContext2D.prototype.clearRect = () => {
        throw new Error("the canvas is gone");
      };
    });
    await game.click(AT.koala);
    expect(await game.page.getByRole("alert").innerText()).toContain("the canvas is gone");
  });
});
