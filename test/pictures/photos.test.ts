import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import sharp from "sharp";
import { describeInBrowser, openGame } from "../support/browser";
import { openEditor } from "../support/editor";
import { cli, exported, root, scratch, svg } from "../support/files";
import { bmp, halves } from "./asSaved";

/**
 * As a phone held upright stores it. Seen upright it is 1600×2400: the part that a room shows is
 * red on the left and blue on the right, and the parts that are cropped away are green.
 */
async function photo(format = "jpeg") {
  const upright = await halves(1600, 1280).png().toBuffer();
  const framed = await sharp(upright)
    .extend({ top: 560, bottom: 560, background: "lime" })
    .png()
    .toBuffer();
  return sharp(framed).rotate(-90).withMetadata({ orientation: 6 }).toFormat(format).toBuffer();
}

const ROOM = "hall\nHi.\nC: door: 10: 10: Out.: !win";
const gameWith = (files) => scratch({ "start.room": ROOM, "door.svg": svg(9, 9), ...files });
const CORNERS = [
  [40, 2],
  [2, 597],
  [797, 2],
  [797, 597],
];
const FITTED = ["red", "red", "blue", "blue"];

async function cornersOf(game) {
  const colours = await Promise.all(CORNERS.map(game.pixel));
  return colours.map((colour) =>
    ["red", "green", "blue"].filter((_, at) => colour[at] > 128).join(),
  );
}

/** The sizes at which a page's file holds its pictures. */
function heldIn(html) {
  const found = [...html.matchAll(/<template[^>]*>data:image\/\w+;base64,([^<]*)/g)];
  return Promise.all(
    found.map(async ([, data]) => {
      const { format, width, height } = await sharp(Buffer.from(data, "base64")).metadata();
      return `${format} ${width}×${height}`;
    }),
  );
}

describeInBrowser("a photo as a background", () => {
  let jpeg;
  beforeAll(async () => (jpeg = await photo()));

  test.each(["jpeg", "png"])(
    "is exported upright and at the room's size, from %s",
    async (format) => {
      const folder = gameWith({ [`hall.${format}`]: await photo(format) });
      const page = exported(folder);
      const html = readFileSync(page, "utf8");
      expect(await heldIn(html)).toEqual([`${format} 800×600`]);
      expect(await cornersOf(await openGame(page))).toEqual(FITTED);
      expect(readFileSync(exported(folder), "utf8") === html).toBe(true);
    },
  );

  test("is shrunk by play too", async () => {
    const { stdout } = cli(["play", gameWith({ "hall.jpg": jpeg })]);
    const html = readFileSync(new URL(/file:\S+/.exec(stdout)[0]), "utf8");
    expect(await heldIn(html)).toEqual(["jpeg 800×600"]);
  });

  test("is fitted by the page where the library has no build for the system", async () => {
    const folder = gameWith({
      "hall.jpg": jpeg,
      "elsewhere.js": `Object.defineProperty(process, "arch", { value: "mips" });`,
    });
    const args = ["--require", "./elsewhere.js", join(root, "dist/cli.js"), "export", "."];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^hall.jpg: warning: It could not be shrunk.*\n$/),
    ]);
    expect(await cornersOf(await openGame(join(folder, "game.html")))).toEqual(FITTED);
  });

  test("is exported whole in a format that the library cannot read", () => {
    const { status, stderr } = cli(["export", "."], gameWith({ "hall.bmp": bmp(1600, 1200) }));
    expect([status, stderr]).toEqual([0, expect.stringContaining("hall.bmp: warning")]);
  });

  test("is fitted and shrunk by the editor", async () => {
    const editor = await openEditor();
    const files = {
      "start.room": Buffer.from(ROOM),
      "door.svg": Buffer.from(svg(9, 9)),
      "hall.jpg": jpeg,
    };
    await editor.drop({ "game.zip": zipSync(files) });
    await editor.piece("door").waitFor();
    const [board, backdrop] = await Promise.all(
      [".board", ".board > img:first-child"].map((part) => editor.page.locator(part).boundingBox()),
    );
    expect(backdrop).toEqual(board);
    await editor.button("Export game");
    const page = await editor.download("One web page");
    expect(await heldIn(readFileSync(page, "utf8"))).toEqual(["jpeg 800×600"]);
    expect(await cornersOf(await openGame(page))).toEqual(FITTED);
  });

  test("is drawn as far as it goes if it is cut short, and reported if nothing can be drawn", async () => {
    const whole = await halves(800, 600).jpeg().toBuffer();
    const played = (hall) => openGame(exported(gameWith({ "hall.jpg": hall })));
    const half = await played(whole.subarray(0, whole.length / 2));
    expect([(await cornersOf(half))[0], await half.messages()]).toEqual(["red", ["Hi."]]);
    const none = await played(whole.subarray(0, whole.indexOf("ffda", 0, "hex")));
    expect(await none.messages()).toContain("WARNING: The picture hall is damaged.");
  });

  test("gives up its bitmap when its room is left, and is drawn again on the way back", async () => {
    const folder = gameWith({
      "hall.jpg": jpeg,
      "start.room": "hall\nHi.\nC: door: 10: 10: On.: >yard",
      "yard.room": "yard\nHo.\nC: door: 10: 10: Back.: >start\nlabel: door: gate",
      "yard.png": await halves(800, 600).negate().png().toBuffer(),
    });
    const game = await openGame(exported(folder), { before: noteCanvases });
    const held = () =>
      game.page.evaluate(
        () =>
          window.canvases.filter((canvas) => !canvas.isConnected && canvas.width === 800).length,
      );
    const leaveBy = async (door) => {
      await game.click([14, 14]);
      await game.page.locator(".things").getByLabel(door).waitFor({ state: "attached" });
    };
    await leaveBy("gate");
    expect([await cornersOf(game), await held()]).toEqual([
      ["green,blue", "green,blue", "red,green", "red,green"],
      1,
    ]);
    await leaveBy("door");
    expect([await cornersOf(game), await held()]).toEqual([FITTED, 1]);
  });
});

function noteCanvases() {
  const { createElement } = Document.prototype;
  window.canvases = [];
  Document.prototype.createElement = function (...args) {
    const element = createElement.apply(this, args);
    if (element instanceof HTMLCanvasElement) window.canvases.push(element);
    return element;
  };
}
