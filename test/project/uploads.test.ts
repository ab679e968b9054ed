import { emptyGame, gameFrom } from "../../src/project/newGames";
import { holdingsOf } from "../../src/project/holdings";
import { isDeviceName } from "../../src/project/naming";
import { keptSize, roomNameFor, shapeFor } from "../../src/project/photos";
import { Project } from "../../src/project/Project";
import {
  isSeries,
  removeHolding,
  standingOf,
  storeAs,
  storeAsFrames,
  storeBeside,
} from "../../src/project/uploads";
import { picture } from "../support/games";

const bytes = (text) => new TextEncoder().encode(text);
const upload = (name, width = 50, height = 50) => ({
  sort: "picture",
  name,
  extension: "svg",
  bytes: bytes(picture(width, height)),
  size: { width, height },
});
const HALL =
  "room1\nHi.\nC: gull: 1: 2: Caw.: ~caw, >yard\nspeed: gull: 2\nC: spot: 5: 5: Hm.\narea: spot: 9: 9\n";
const game = () =>
  new Project(
    new Map(
      Object.entries({
        "rooms/hall.room": HALL,
        "rooms/yard.room": "room2\nOut.\nC: bird: 1: 2: Bye.: !win\npicture: bird: gull\n",
        "images/room1.svg": picture(800, 600),
        "images/room2.svg": picture(800, 600),
        "images/gull1.svg": picture(100, 80),
        "images/gull2.svg": picture(100, 80),
        "sounds/caw.wav": "RIFF....WAVE",
      }).map(([path, text]) => [path, bytes(text)]),
    ),
    "rooms/hall.room",
  );
const listed = (project, sort = "picture") =>
  holdingsOf(project, sort).map(
    ({ name, paths, uses }) =>
      `${name} ×${paths.length} ${uses.map(({ file, line }) => `${file.slice(6, -5)}:${line}`).sort()}`,
  );
const LISTED = ["gull ×2 hall:3,yard:4", "room1 ×1 hall:1", "room2 ×1 yard:1"];

test("numbered pictures are one animation only where a line plays them as one", () => {
  expect([listed(game()), listed(game(), "sound")]).toEqual([LISTED, ["caw ×1 hall:3"]]);
});

test("a replacement takes the place of all the frames, grows no larger, and is one Undo", () => {
  const project = game();
  const before = new Map(project.files);
  expect(standingOf(project, upload("Gull", 700, 500))).toBe("rival");
  storeAs(project, upload("gull", 700, 500));
  const { things } = project.read().game;
  expect(things.map(({ name, width, height }) => [name, width, height])).toEqual([
    ["gull", 100, 71],
    ["spot", 9, 9],
    ["bird", 100, 71],
  ]);
  expect([...project.files.keys()].filter((path) => path.includes("gull"))).toEqual([
    "images/gull.svg",
  ]);
  expect(project.read().problems).toEqual([]);
  project.travel("undo");
  expect([project.files, project.history.canUndo]).toEqual([before, false]);
});

test("one frame of another size does not break its animation", () => {
  const project = game();
  storeAs(project, upload("gull2", 30, 30));
  expect([project.read().problems, project.read().game.things[0].pictures.length]).toEqual([[], 2]);
});

test("replacing one room's background leaves the other's, and fits the new one", () => {
  const project = game();
  const own = project.files.get("images/room1.svg");
  storeAs(project, upload("room2", 700, 500));
  const {
    game: { rooms, size },
    problems,
  } = project.read();
  expect([rooms.map(({ background }) => background), size, problems]).toEqual([
    ["room1", "room2"],
    { width: 800, height: 600 },
    [],
  ]);
  expect(project.files.get("images/room1.svg")).toBe(own);
});

test("whatever its name, a picture that is stored beside the others changes nothing on show", () => {
  const project = game();
  const shown = project.read().pictures;
  const names = [
    "gull",
    "gull",
    "gull3",
    "GULL-0",
    "gull 1",
    "room1",
    "room3",
    "room",
    "IMG_0001",
    "IMG_0002",
  ];
  expect(names.map((name, index) => storeBeside(project, upload(name, 10 + index)))).toEqual([
    "gull-b",
    "gull-c",
    "gull3-b",
    "GULL-0-b",
    "gull 1-b",
    "room1-b",
    "room3",
    "room-b",
    "photo 1",
    "photo 2",
  ]);
  expect([project.read().pictures, listed(project).length]).toEqual([
    shown,
    LISTED.length + names.length,
  ]);
});

test("the same file again is not stored twice, and one that a line waits for is known", () => {
  const project = game();
  expect([storeBeside(project, upload("room1", 800, 600)), project.history.canUndo]).toEqual([
    "room1",
    false,
  ]);
  project.setText(project.start, `${HALL}C: cat: 1: 1: Mew.`);
  expect(["cat", "cat2", "spot"].map((name) => standingOf(project, upload(name)))).toEqual([
    "wanted",
    "wanted",
    "new",
  ]);
});

test("frames are numbered afresh, and join no other pictures", () => {
  const project = game();
  const frames = (...names) => names.map((name) => upload(name));
  expect(
    [frames("a7", "a8"), frames("a7", "b8"), frames("a7"), [upload("a1"), upload("a2", 9)]].map(
      isSeries,
    ),
  ).toEqual([true, false, false, false]);
  expect(
    [frames("IMG_2041", "IMG_2042"), frames("gull5", "gull6")].map((each) =>
      storeAsFrames(project, each),
    ),
  ).toEqual(["animation", "gull-b"]);
  expect([...project.files.keys()].slice(-2)).toEqual(["images/gull-b1.svg", "images/gull-b2.svg"]);
});

test("a sound goes with its effects, and an animation with its frames", () => {
  const project = game();
  removeHolding(project, "sound", "caw");
  expect([project.textOf(project.start), project.read().problems]).toEqual([
    HALL.replace("~caw, ", ""),
    [],
  ]);
  removeHolding(project, "picture", "gull");
  expect(listed(project)).toEqual(LISTED.slice(1));
});

test("a device's names are told from an author's", () => {
  const devices = [
    "IMG_2041",
    "DSC00012",
    "PXL_20240101_123456789 MP",
    "WhatsApp Image 2024-05-01 at 10 11 12",
    "Screenshot 2024-01-02 at 9 41 00 AM",
    "image",
    "3",
    "0B1C2D3E-AAAA-4BBB-8CCC-0123456789AB",
  ];
  const own = ["kitchen", "Rome 1500", "room1", "photo", "教室 2", "cafe"];
  expect([...devices, ...own].filter(isDeviceName)).toEqual(devices);
  expect(["IMG_2041", "old_barn", "Yard"].map((name) => roomNameFor(game(), name))).toEqual([
    "room 3",
    "old barn",
    "Yard-2",
  ]);
});

test.each([
  [4032, 3024, 2048, 1536, "4:3"],
  [3024, 4032, 1536, 2048, "3:4"],
  [3840, 2160, 2133, 1200, "16:9"],
  [16000, 2000, 8192, 1024, "16:9"],
  [700, 680, 700, 680, "1:1"],
])(
  "a photo of %i×%i is kept at %i×%i, and suits %s",
  (width, height, keptWidth, keptHeight, shape) => {
    expect([keptSize({ width, height }), shapeFor([{ width, height }])]).toEqual([
      { width: keptWidth, height: keptHeight },
      shape,
    ]);
  },
);

test("a new game has the id that it is given", () => {
  const copy = gameFrom(emptyGame("one").files, "two");
  expect([emptyGame("one"), copy].map((project) => project.read().game.id)).toEqual(["one", "two"]);
});
