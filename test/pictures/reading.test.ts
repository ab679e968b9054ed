import { join } from "node:path";
import { zipSync } from "fflate";
import { readGameFrom } from "../../src/cli/readGame";
import { unzipGame } from "../../src/project/zip";
import { scratch } from "../support/files";
import { picture, readFiles } from "../support/games";
import { drawing, halves, picturesAsSaved } from "./asSaved";

let saved;
beforeAll(async () => (saved = await picturesAsSaved()));

const read = (lines, files) =>
  readFiles({ "a.room": `wall\nHi.\n${lines}`, "wall.svg": picture(800, 600), ...files });

test.each([
  [
    "ampersand.svg",
    /^ampersand.svg is an SVG that browsers do not draw: .*line 1.* Write &amp; for an &/,
  ],
  ["noXlink.svg", /^noXlink.svg is an SVG that browsers do not draw: it uses xlink: without/],
  ["noNamespace.svg", /^noNamespace.svg .* needs xmlns=/],
  ["latin1Undeclared.svg", /^latin1Undeclared.svg .* Save it again as UTF-8/],
  ["page.png", /^page.png is not a picture. It may be a web page/],
  ["heicNamed.jpg", /^heicNamed.jpg is in the format HEIC, which not every browser draws/],
  ["tiffNamed.png", /^tiffNamed.png is in the format TIFF/],
  ["latin1.svg", /^warning: latin1.svg is not in UTF-8/],
  ["noSize.svg", /^warning: noSize.svg does not state its size, so it is drawn 300×150/],
  ["cutInPixels.png", /^cutInPixels.png is damaged/],
])("%s is named, with its cure", (file, message) => {
  const { said } = read(`S: ${file}: 0: 0`, { [file]: saved[file] });
  expect(said).toHaveLength(1);
  expect(said[0].replace("a.room:3: ", "")).toMatch(message);
});

test("a file that is cut short anywhere is read without a crash", () => {
  for (const file of [
    "turned.png",
    "turned.jpg",
    "turned.avif",
    "clear.webp",
    "sizes.ico",
    "plain.gif",
  ]) {
    for (let length = 0; length < Math.min(saved[file].length, 600); length += 3) {
      const cut = saved[file].subarray(0, length);
      expect(read("S: x: 0: 0", { "x.png": cut }).isPlayable).toBe(true);
    }
  }
});

test.each([
  [`<image href="base.png"/>`, 1],
  [`<use xmlns:l="http://www.w3.org/1999/xlink" l:href="https://example.org/base.png#a"/>`, 1],
  [`<image href="data:image/png;base64,"/><use href="#a"/><a href="base.png"/>`, 0],
])("an SVG with %s gets %i warning about its link", (inside, count) => {
  const { said } = read("S: x: 0: 0\nS: y: 9: 9\npicture: y: x", {
    "x.svg": drawing(undefined, inside),
  });
  expect(said).toEqual(
    Array(count).fill(
      expect.stringMatching(/^a.room:3: warning: x.svg links to ".*base.png.*blank/),
    ),
  );
});

describe("a game from before the further formats keeps its meaning", () => {
  const pathsOf = (name, ...files) => {
    const contents = files.map((file) => [file, saved[`plain.${file.split(".").at(-1)}`]]);
    const { game, pictures } = read(`S: ${name}: 0: 0`, Object.fromEntries(contents));
    return game.things[0].pictures.map((used) => pictures.find((each) => each.name === used).path);
  };

  test.each([
    ["key", ["images/key.gif", "key.png"], ["key.png"]],
    ["key", ["key.gif", "key1.png", "key2.png"], ["key1.png", "key2.png"]],
    ["key", ["images/key1.gif", "key1.png", "key2.png", "key3.gif"], ["key1.png", "key2.png"]],
    ["key.gif", ["key.gif", "key.gif.png"], ["key.gif.png"]],
    ["key.gif", ["key.gif", "key.png", "key1.png"], ["key.gif"]],
    ["key", ["key.gif", "key1.webp"], ["key.gif"]],
    ["key", ["key1.webp", "key2.webp"], ["key1.webp", "key2.webp"]],
  ])("%s among %j is %j", (name, files, paths) => expect(pathsOf(name, ...files)).toEqual(paths));

  test("things named like such files stay apart", () => {
    const lines = ["s: x.gif: 0: 0", "s: x.bmp: 0: 0", "C: x: 0: 0: Go.: x.bmp"];
    const { game } = read(lines.join("\n"), { "x.svg": picture() });
    expect(game.things[2].effects.flatMap(({ operands }) => operands)).toEqual([1]);
  });

  test("a huge GIF in its zip is left out", async () => {
    const zip = zipSync({
      "a.room": Buffer.from("wall"),
      "demo.gif": [Buffer.alloc(21 * 2 ** 20), { level: 0 }],
    });
    expect([...(await unzipGame(zip)).keys()]).toEqual(["a.room"]);
  });
});

describe("a background", () => {
  const withWall = (width, height, lines = "") =>
    read(lines, { "wall.svg": picture(width, height) });

  test.each([
    [800, 600],
    [1600, 1200],
    [3024, 4032],
  ])("of %i×%i fills the room", (width, height) =>
    expect(withWall(width, height)).toMatchObject({
      said: [],
      pictures: [{ width: 800, height: 600 }],
    }),
  );

  test.each([
    [1599, 1200, "is cut off"],
    [1920, 1080, "is cut off"],
    [640, 480, "leaves a part of the room bare"],
    [900, 500, "is cut off and leaves a part of the room bare"],
  ])("of %i×%i keeps its size, with a warning", (width, height, outcome) =>
    expect(withWall(width, height)).toMatchObject({
      said: [
        expect.stringContaining(
          `a.room:1: warning: wall.svg is ${width}×${height}, so as a background it ${outcome}.`,
        ),
      ],
      pictures: [{ width, height }],
    }),
  );

  test("that is fitted keeps its own size as a thing", async () => {
    const wall = await halves(1600, 1200).png().toBuffer();
    const { game, pictures } = read("S: wall: 0: 0", { "wall.png": wall });
    expect(pictures.map(({ name, width }) => [name, width])).toEqual([
      [game.rooms[0].background, 800],
      [game.things[0].pictures[0], 1600],
    ]);
    expect(pictures[0].name).not.toBe(pictures[1].name);
  });
});

describe("a room that Notepad has saved as .room.txt is named", () => {
  const advice =
    "start.room.txt ends in .txt, which your system may hide. Rename it to start.room.";

  test.each([
    [["start.room.txt"], "."],
    [["rooms/start.room.txt", "rooms/a.room", "rooms/b.room"], "."],
    [["start.room.txt"], "start.room"],
  ])("among %j, given %s", (files, path) => {
    const folder = scratch(Object.fromEntries(files.map((file) => [file, "wall\nHi."])));
    expect(() => readGameFrom(join(folder, path))).toThrow(advice);
  });

  test("in a zip", () =>
    expect(unzipGame(zipSync({ "game/start.room.txt": Buffer.from("wall") }))).rejects.toThrow(
      advice,
    ));
});
