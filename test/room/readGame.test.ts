import { symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { readGameFrom } from "../../src/cli/readGame";
import { art, root, scratch } from "../support/files";
import { picture, readFiles, readRooms } from "../support/games";
import { testOnPosix } from "../support/system";

test("a title, labels, hints and shared pictures", () => {
  const { game, said } = readRooms([
    "title: Mine\\: all mine",
    "C: redBox: 1: 1: A",
    "C: b: 1: 1: B",
    "label: b: the bell",
    "Hint: b: Ring: twice.",
    "picture: b: redBox",
  ]);
  expect([said, game.title]).toEqual([[], "Mine: all mine"]);
  expect(game.things).toMatchObject([
    { label: "red box", hint: null },
    { label: "the bell", hint: "Ring: twice.", pictures: ["redBox"] },
  ]);
});

test("a name means this room's thing, else the only one elsewhere, else it needs a room", () => {
  const withEffect = (effect) =>
    readRooms({
      a: [`C: x: 1: 1: Go.: ${effect}, >b`, "s: rug: 1: 1"],
      b: ["s: lamp: 1: 1", "s: rug: 1: 1", "C: y: 1: 1: Go.: >C.room"],
      c: ["s: lamp: 1: 1", "s: cat: 1: 1"],
    });
  expect(
    withEffect("rug, cat, lamp@c")
      .game.things[0].effects.filter(({ verb }) => verb === "show")
      .flatMap(({ operands }) => operands),
  ).toEqual([1, 6, 5]);
  expect(withEffect("lamp").said).toEqual([expect.stringContaining('Write "lamp@b" or "lamp@c"')]);
});

describe("pictures", () => {
  const pictureOf = (files, name = "key") => {
    const folder = scratch({ "game/rooms/a.room": `${name}\nHi.`, ...files });
    const { pictures, problems } = readGameFrom(join(folder, "game/rooms/a.room"));
    return pictures[0]?.path.slice(folder.length + 1) ?? problems[0].message;
  };

  test("are looked for in the documented order", () => {
    const places = ["game/images", "game/assets/images", "game/rooms/images", "game/rooms"].map(
      (folder) => `${folder}/key.svg`,
    );
    const found = places.map((_, skip) =>
      pictureOf(Object.fromEntries(places.slice(skip).map((path) => [path, picture()]))),
    );
    expect(found).toEqual(places);
  });

  test("a rendered PNG gives way to its SVG, and a repainted one does not", () => {
    const repainted = art("key.png");
    repainted.write("tEXt", repainted.indexOf("svGS"));
    const beside = (png) =>
      pictureOf({ "game/images/key.png": png, "game/images/key.svg": art("key.svg") });
    expect([beside(art("key.png")), beside(repainted)]).toEqual([
      "game/images/key.svg",
      "game/images/key.png",
    ]);
  });

  test.each([
    [{ "game/images/kye.svg": picture() }, 'Did you mean "kye"?'],
    [{ "game/images/key.heic": "" }, "Rename or convert key.heic"],
    [{ "game/images/key.png": "hello, world" }, "is damaged, or is not a picture"],
    [{ "game/images/key.svg": picture(8193, 1) }, "at most 8192 pixels"],
    [{ "game/images/key.png": Buffer.alloc(20 * 2 ** 20 + 1) }, "larger than 20 MB"],
  ])("are refused clearly: %#", (files, message) => expect(pictureOf(files)).toContain(message));

  test("two that differ only in case are ambiguous", () => {
    expect(
      readFiles({ "a.room": "key\nHi.", "Key.svg": picture(), "KEY.svg": picture() }).said,
    ).toEqual([expect.stringContaining("could mean")]);
  });

  test("a name cannot reach outside the game", () => {
    for (const name of [
      "../../secret",
      "..\\..\\secret.svg",
      join(root, "assets/images/koala.png"),
    ]) {
      expect(pictureOf({ "secret.svg": picture() }, name)).toContain("There is no picture");
    }
  });

  testOnPosix("nor can a link", () => {
    const folder = scratch({
      "game/rooms/a.room": "key\nHi.\nS: koala: 1: 1\nC: key: 1: 1: Go.: >b",
      "private/key.svg": picture(),
      "private/b.room": "key\nHi.",
    });
    symlinkSync(join(folder, "private/key.svg"), join(folder, "game/rooms/key.svg"));
    symlinkSync(join(folder, "private/b.room"), join(folder, "game/rooms/b.room"));
    symlinkSync(join(root, "assets/images"), join(folder, "game/rooms/images"));
    const { pictures, problems } = readGameFrom(join(folder, "game/rooms/a.room"));
    expect([
      pictures,
      problems.filter(({ message }) => message.includes("leads out")).length,
    ]).toEqual([[], 4]);
  });
});

describe("limits", () => {
  const room = (text) =>
    readFiles({ "a.room": `wall\nHi.\n${text}`, "wall.svg": picture(800, 600) });

  test("5 MB a room file", () =>
    expect(room("#".repeat(5 * 2 ** 20)).said).toEqual([expect.stringContaining("at most 5 MB")]));

  test("50,000 things", () => {
    expect(room("S: wall: 1: 1\n".repeat(50_000)).isPlayable).toBe(true);
    expect(room("S: wall: 1: 1\n".repeat(50_001)).said).toEqual([
      "a.room:50003: A game may have at most 50,000 things.",
    ]);
  });

  test("500 rooms", () => {
    const chain = (count) =>
      readRooms(
        Object.fromEntries(
          Array.from({ length: count }, (_, n) => [
            `r${n}`,
            [`C: door: 1: 1: On.: >r${(n + 1) % count}`],
          ]),
        ),
      );
    expect([chain(500).said, chain(501).said]).toEqual([
      [],
      ["r499.room:3: A game may have at most 500 rooms."],
    ]);
  });

  test.each([":", " ", "\\:", "a:", ", ", "a ", "#", "\n", "x\n", ": >a", "\u200b"])(
    "a megabyte of %j is read",
    (unit) => {
      const filler = unit.repeat(2 ** 20 / unit.length);
      for (const text of [
        `C: wall: 1: 1: x${filler}x`,
        `C: x${filler}x: 1: 1: x`,
        `C: wall: 1${filler}1: 1: x`,
        `x${filler}x`,
      ]) {
        expect(room(text).problems.length).toBeLessThanOrEqual(201);
      }
    },
  );
});

test("no file makes the reader throw, and every problem is on a line that exists", () => {
  const token = fc.constantFrom(
    ..."CcDdIiKRZSX".split("").map((letter) => `\n${letter}: a: 1: 1: `),
    ":",
    ": ",
    "\\:",
    ",",
    "\n",
    "\r",
    "#",
    " ",
    "a",
    "b",
    "1",
    "90",
    "-",
    "+",
    ">",
    "~",
    "!win",
    "@",
    "../",
    ".png",
    "\ntitle: ",
    "\nhint: a: ",
    "\nspeed: a: ",
    "\npicture: a: ",
    "wall\nHi.",
    ...["\nvar: a: ", "\nvar: b: 1..3", "\non: a: ", "\non: a on ", "\nwhen: ", "\nview: a: "],
    ...["=", "<", "+=", "*", "always: ", "b=1: ", "has "],
    "__proto__",
    "constructor",
    "\0",
    "\ud800",
  );
  const content = fc.oneof(
    fc.array(token, { maxLength: 40, size: "max" }).map((tokens) => tokens.join("")),
    fc.uint8Array(),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(content, content, content, (a, b, image) => {
      const { problems, game, isPlayable } = readFiles({
        "a.room": a,
        "b.room": b,
        "a.svg": picture(),
        "wall.png": image,
        "b.wav": image,
      });
      for (const { file, line } of problems)
        expect(line).toBeLessThanOrEqual((file === "a.room" ? a : b).length + 1);
      if (isPlayable)
        expect(
          game.things.every(({ kind, target }) =>
            ["drag", "item"].includes(kind)
              ? target !== null || /^(on|when|view):/m.test(a + b)
              : target === null,
          ),
        ).toBe(true);
    }),
    { seed: 4, numRuns: 3000 },
  );
});

test.each([
  ["cap-man 1000", "cap-man 1000"],
  ["Cap Man, 12,500 points", "cap-man 12500"],
  ["THESEUS", "theseus clear"],
  ["theseus cleared", "theseus clear"],
])("a cabinet's setting %j means %j", (written, setting) => {
  const { game, said } = readRooms([`A: cabinet: 0: 0: ${written}: Won.`]);
  expect([said, game.things[0].setting]).toEqual([[], setting]);
});

test.each(["pong 10", "cap-man 0", "theseus lots"])(
  "a cabinet's setting %j is refused",
  (written) => {
    expect(readRooms([`A: cabinet: 0: 0: ${written}: Won.`]).said).toEqual([
      expect.stringContaining("a.room:3: The maze and goal must be cap-man or theseus"),
    ]);
  },
);

test("a field after an effect is warned of, whether or not a comment makes the room wider", () => {
  const lines = ["c: winner: 99: 1: Out.", "C: bell: 10: 10: Ring.: winner: for testing"];
  const [classic, wider] = [lines, [...lines, "# A comment."]].map((all) => readRooms(all));
  expect([classic, wider].map(({ game, said }) => [game.things[1].effects.length, said])).toEqual([
    [1, [expect.stringMatching(/:4: warning: .*"for testing" is ignored/)]],
    [0, [expect.stringMatching(/:4: warning: "winner" is printed as part of the message/)]],
  ]);
});

test("a label is the name in words, unless the thing's own picture has one", () => {
  const { game } = readRooms(
    [
      "S: doorNoTwo: 1: 1",
      "S: phoneNoPower: 1: 1",
      "S: spare: 1: 1",
      "picture: spare: phoneNoPower",
    ],
    {
      "images/phoneNoPower.png": art("phoneNoPower.png"),
      "images/phoneNoPower.svg": art("phoneNoPower.svg"),
    },
  );
  expect(game.things.map(({ label }) => label)).toEqual([
    "door no two",
    "phone with no power",
    "spare",
  ]);
});

test("the same room twice counts once, and two rooms are an error", () => {
  const said = (effects) => readRooms({ a: [`C: x: 1: 1: Go.: ${effects}`], b: [] }).said;
  expect([said(">b, >B"), said(">b, >a")]).toEqual([
    [],
    [expect.stringContaining("only one room")],
  ]);
});
