import { readFileSync } from "node:fs";
import { join } from "node:path";
import { possibleStarts, Project } from "../../src/project/Project";
import { unzipGame, zipGame } from "../../src/project/zip";
import { cli, scratch } from "../support/files";
import { picture } from "../support/games";
import { altered, zipOf } from "../support/zips";

const ROOM = "wall\r\nHi.\r\n\r\n  # kept\r\nC: door: 1: 2: Out.: !win\r\n";
const bytesIn = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, Uint8Array.from(Buffer.from(text))]),
  );
const pathsIn = async (...paths) => [
  ...(await unzipGame(zipOf(Object.fromEntries(paths.map((path) => [path, "x"]))))).keys(),
];
const ART = { "images/wall.svg": picture(800, 600), "images/door.svg": picture() };

test.each([
  [
    ["P05/rooms/a.room", "P05/images/k.png", "P05/src/Thing.java", "P05/core.jar"],
    ["rooms/a.room", "images/k.png"],
  ],
  [
    ["x/game/a.room", "x/game/images/k.png", "x/game/notes.txt"],
    ["a.room", "images/k.png", "notes.txt"],
  ],
  [
    ["rooms\\a.clues", "Assets\\Images\\k.png"],
    ["rooms/a.clues", "Assets/Images/k.png"],
  ],
  [["a.room", "__MACOSX/._a.room", "._a.room", "../b.room", "old/b.room"], ["a.room"]],
])("of %j the game is %j", async (paths, kept) => expect(await pathsIn(...paths)).toEqual(kept));

test("files go round unchanged, and an edit keeps the line ends", async () => {
  const files = bytesIn({
    "rooms/hall.room": ROOM,
    "rooms/b.room": Buffer.from(`\ufeff${ROOM}`, "utf16le"),
    ...ART,
  });
  const project = new Project(new Map(Object.entries(files)), "rooms/hall.room");
  project.setText(project.start, project.textOf(project.start).replace("1: 2", "3: 4"));
  const again = await unzipGame(zipGame(project.toFiles()));
  expect([possibleStarts(again), Object.fromEntries(again)]).toEqual([
    ["rooms/hall.room"],
    {
      ...files,
      ...bytesIn({ "rooms/hall.room": ROOM.replace("1: 2", "3: 4") }),
      "escape-room.json": expect.anything(),
    },
  ]);
});

describe("the command line", () => {
  const GAME = {
    "rooms/hall.room": ROOM,
    "rooms/start.room": "wall\nNo way out.",
    "escape-room.json": '{"version": 1, "start": "rooms/hall.room"}',
    ...ART,
  };

  test("exports the same page from a zip as from its folder, by the manifest", () => {
    const folder = scratch({ ...GAME, "game.zip": zipOf(GAME) });
    const pages = [".", "game.zip"].map((source, index) => {
      expect(cli(["check", source], folder).stdout).toContain("Can be won in 1 move");
      cli(["export", source, "--out", `${index}.html`], folder);
      return readFileSync(join(folder, `${index}.html`), "utf8");
    });
    expect(pages[0] === pages[1]).toBe(true);
  });

  test.each([
    ["not a zip", "game.zip: It is not a zip"],
    [altered(zipOf(GAME, 0), "Hi.", "Ho."), "rooms/hall.room cannot be unpacked: it is damaged."],
    [zipOf({ "a.txt": "" }), "game.zip: There is no room in it"],
    [zipOf({ "a.room": ROOM, "b.room": ROOM }), "name the room that the game starts in"],
    [zipOf({ "a/a.room": ROOM, "b/a.room": ROOM }), "rooms in both a/ and b/"],
    [
      zipOf({ "a.room": ROOM, "big.png": Buffer.alloc(21 * 2 ** 20) }),
      "big.png is larger than 20 MB",
    ],
    [zipOf({ ...GAME, "escape-room.json": '{"version": 2}' }), "newer version"],
    [zipOf({ "a.room": ROOM }), 'game.zip/a.room:1: There is no picture "wall"'],
  ])("refuses a bad zip with its cause: %#", (zip, cause) => {
    expect(cli(["export", "game.zip"], scratch({ "game.zip": zip }))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  });

  test("follows no manifest out of its folder", () => {
    const folder = scratch({
      "a.room": ROOM,
      "game/escape-room.json": '{"version": 1, "start": "../a.room"}',
    });
    expect(cli(["check", "game"], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("has no such room"),
    });
  });
});
