import { check } from "../../src/solver/check";
import { formatProblem } from "../../src/room/problems/problem";
import { picture, readFiles, readRooms } from "../support/games";

const FILES = {
  "bell.ogg": "OggS",
  "waltz.ogg": "OggS",
  "sun.svg": picture(400, 100),
  "paper.svg": picture(300, 200),
};
const read = (...lines) => readRooms(lines, FILES);
function clean(...lines) {
  const { game, said } = read(...lines);
  expect(said).toEqual([]);
  return game;
}
const textsOf = (pieces) => pieces.map(({ text, picture }) => (picture ? `[${text}]` : text));

test.each([
  ["Q", "España | Reino de España", [["España"], ["Reino de España"]]],
  ["Q", "3,14｜[pi] |", [["3,14"], ["[pi]"]]],
  ["Q", "10\\:30 | a\\|b", [["10:30"], ["a|b"]]],
  ["P", "[sun] | moon, full", [["[sun]"], ["moon, full"]]],
  [
    "M",
    "E=mc2 = Einstein | a=b, c",
    [
      ["E=mc2", "Einstein"],
      ["a", "b, c"],
    ],
  ],
  [
    "G",
    "Real = 3,14, e | Sky = [sun],moon",
    [
      ["Real", "3,14", "e"],
      ["Sky", "[sun]", "moon"],
    ],
  ],
  ["Q", "Paris\\, France", [["Paris, France"]]],
  [
    "G",
    "Sky => bat | Sea => whale; eel",
    [
      ["Sky", "bat"],
      ["Sea", "whale", "eel"],
    ],
  ],
  ["P", "[0, 1] | (0, 1)", [["[0, 1]"], ["(0, 1)"]]],
  ["O", "do | re | do", [["do"], ["re"], ["do"]]],
  ...["471", "4 7 1", "4-7-1", "4, 7, 1", "4|7|1"].map((text) => [
    "L",
    text,
    [["4"], ["7"], ["1"]],
  ]),
  ["L", "an\u0303o", [["A"], ["Ñ"], ["O"]]],
  ["L", "red [sun] red", [["red"], ["[sun]"], ["red"]]],
])("the pieces of %s %j", (letter, text, parts) => {
  const [{ puzzle }] = clean(`${letter}: box: 1: 1: ${text}: Yes.`).things;
  expect(puzzle.parts.map(({ piece, partners }) => textsOf([piece, ...partners]))).toEqual(parts);
});

test.each([
  ["471", [], "0235689"],
  ["BAD", [], "CEFGHIJKLMNOPQRSTUVWXYZ"],
  ["NNE", ["extra: box: n | s | w"], "SW"],
  ["ΦΩΣ", [], ""],
])("the other faces of the lock %s", (code, lines, faces) => {
  const [{ puzzle }] = clean(`L: box: 1: 1: ${code}: Yes.`, ...lines).things;
  expect(textsOf(puzzle.extras).join("")).toBe(faces);
});

test.each([
  ["shape: 16:9", { size: { width: 1067, height: 600 } }],
  ["Shape: 9：16 # upright", { size: { width: 600, height: 1067 } }],
  ["shape: 1280 × 720", { size: { width: 1280, height: 720 } }],
  ["shape: 4032x3024", { size: { width: 800, height: 600 } }],
  ["time: 20 stop", { time: { seconds: 1200, stops: true } }],
  ["language: PT_br", { language: "pt-BR" }],
  ["time: 20 minutos", { time: { seconds: 1200, stops: false } }],
  ["time: 1,5: Stop", { time: { seconds: 90, stops: true } }],
  [
    "palette: #123: FFF: #ffc94d # gold",
    { palette: { paper: "#112233", ink: "#ffffff", accent: "#ffc94d" } },
  ],
  ["opening: : One night.", { opening: { picture: null, words: "One night." } }],
  ["hints: 0", { hints: 0 }],
  ["id: Biology-7B", { id: "biology-7b" }],
])("%j, wherever it stands", (line, expected) => {
  for (const rows of [
    [line, "wall", "Hi."],
    ["wall", line, "Hi."],
    ["wall", "Hi.", line],
  ]) {
    const { game, isPlayable } = readFiles({
      "a.room": rows.join("\n"),
      "wall.svg": picture(800, 600),
    });
    expect([game, isPlayable]).toMatchObject([
      { ...expected, rooms: [{ introduction: "Hi." }] },
      true,
    ]);
  }
});

test.each(["Time: 20 minutes", "Note: the door: locked.", "Q: Who are you?", "Look: a cat!"])(
  "the introduction %j stays one",
  (introduction) => {
    const text = `wall\n${introduction}\nS: sun: 1: 1`;
    const { game, said } = readFiles({ "a.room": text, "wall.svg": picture(800, 600), ...FILES });
    expect([game.rooms[0].introduction, game.time, said]).toEqual([introduction, null, []]);
  },
);

test("an area needs no picture, and a size is that of the views too", () => {
  const text =
    "wall\nHi.\nC: map: 1: 1: A\narea: map: 200: 150\nC: sun: 300: 1: B\nsize: sun: 100\nview: sun: always: paper";
  const { game, pictures, said } = readFiles({
    "a.room": text,
    "wall.svg": picture(800, 600),
    ...FILES,
  });
  const [map, sun] = game.things;
  const names = [map.pictures[0], sun.pictures[0], sun.views[0].pictures[0]];
  const shown = [map, sun, ...names.map((name) => pictures.find((each) => each.name === name))];
  expect(said).toEqual([]);
  expect(shown.map(({ width, height }) => `${width}×${height}`)).toEqual([
    "200×150",
    "100×25",
    "200×150",
    "100×25",
    "100×25",
  ]);
});

test("the first room's music is the game's", () => {
  const { game, said } = readRooms(
    {
      a: ["music: waltz", "C: door: 1: 1: Go.: >b"],
      b: ["C: door: 1: 1: Go.: >c"],
      c: [
        "music: bell",
        "C: door: 1: 1: Go.: >d",
        "C: box: 99: 1",
        "look: box: paper",
        "S: sun: 300: 300",
        "inside: sun: box",
      ],
      d: ["music: None"],
    },
    FILES,
  );
  expect([said, game.rooms.map(({ music }) => music)]).toEqual([
    [],
    ["waltz", "waltz", "bell", null, "bell"],
  ]);
});

const BOX = ["C: box: 1: 1: Open.", "C: coin: 300: 300: Gold.: !win"];
const LOOK = [...BOX, "look: box: paper"];

test.each([
  ["K: pad: 1: 1: ESPAÑA: Yes.", "start the line with Q"],
  ["K: pad: 1: 1: 3,14: Yes.", "start the line with Q"],
  ["Q: pad: 1: 1: 10:30: Yes.", 'Write "10\\:30"'],
  ["Q: pad: 1: 1: Spain", "Q: name: x: y: answers: message"],
  ["O: pad: 1: 1: a, b, c: Yes.", "2 to 12 steps with | between them, and has 1"],
  ["M: pad: 1: 1: a = b | c - d: Yes.", '"c - d" needs an ='],
  ["M: pad: 1: 1: a = b, c = d | e = f: Yes.", "Is a | missing?"],
  ["P: pad: 1: 1: a | b | a: Yes.", '"a" is listed twice'],
  ["L: pad: 1: 1: red | red: Yes.", "nothing to get wrong"],
  ["L: pad: 1: 1: [snu] | [paper]: Yes.", 'Did you mean "sun"?'],
  ["Q: pad: 1: 1: What is the capital?: Madrid", "goes on an ask: line"],
  ...["Spain, España", "Spain / España", "Spain; España"].map((text) => [
    `Q: pad: 1: 1: ${text}: Yes.`,
    "Put | between",
  ]),
  ['Q: pad: 1: 1: "Spain": Yes.', "Leave them out"],
  ["P: pad: 1: 1: Lisbon | *Madrid: Yes.", "Put the right choice first"],
  ["P: pad: 1: 1: a:b | a:c: Yes.", "unless it is written \\:"],
  ["O: pad: 1: 1: 1. egg | 2. larva: Yes.", "give the answer away"],
  ["G: pad: 1: 1: whale, bat = Mammals | eel = Fish: Yes.", "name before the ="],
  ...["[sun", "[sun] Sun", "sun.svg"].map((text) => [
    `O: pad: 1: 1: a | ${text}: Yes.`,
    'must be "[sun',
  ]),
  [["Q: pad: 1: 1: a: Yes.", "question: pad: Why?"], "ask: map:"],
  [["Q: pad: 1: 1: a: Yes.", "correct: pad: Good"], "question's own line"],
  [["Q: pad: 1: 1: a: Yes.", "ask: pad: Why? # hard"], "comment on a line of its own"],
  [[...BOX, "closeup: box: paper"], "look: drawer:"],
  ...["timer: 20", "countdown: 20"].map((line) => [line, '"time: 20: stop"']),
  ["langauge: es", '"language: es"'],
  ["C: no-such: 1: 1: Hi.", '"area: no-such: 200: 150"'],
  [["ending: sea: : Off.", "C: boat: 1: 1: Go.: sea"], 'write "!sea"'],
  ["T: pad: 1: 1", "use it in an option: line"],
  [[...BOX, "ask: box: Why?"], "K, Q, P, M, G, O, L, T"],
  [[...BOX, "option: box: always: Hi: Ho."], "one of these: T"],
  [["T: pad: 1: 1: Bye.", "option: pad: Hi: Ho."], 'write "always"'],
  [[...BOX, "area: box: 200x150"], "area: thing: width: height"],
  [[...BOX, "size: box: 50%"], 'from 1 to 8192, not "50%"'],
  [[...BOX, "area: box: 9: 9", "size: box: 9"], "is an area"],
  [[...BOX, "inside: coin: box"], 'Add a line "look: box: picture"'],
  [[...LOOK, "inside: box: box"], "inside itself"],
  [["I: box: 1: 1", BOX[1], "look: box: paper", "inside: coin: box"], "on: box: always"],
  [[...LOOK, "inside: coin: box", "D: key: 99: 1: coin: Ping."], "Make it an item"],
  [["ending: sea: : Off.", "C: boat: 1: 1: Go.: !see"], "write !win, !sea"],
  [["ending: sea: : Off.", "C: boat: 1: 1: Go.: !sea, !win"], "only one ending"],
  ["ending: sea: Off you go.", "leave that field empty"],
  ["ending: time: : Too late.", '"time: 20: stop"'],
  ["language: Español", 'Did you mean "es"?'],
  ["time: 20:00", 'such as 20, not "20:00"'],
  ["time: 20: end", 'Write "time: 20: stop"'],
  ["palette: navy: #fff: #fc0", '"navy" is not one'],
  ["palette: #fff: #999: #000", "#999999 is hard to see"],
  [[...BOX, "panel: box: paper"], "opens no panel"],
  ["hints: 4", "from 0 to 3"],
  ["shape: wide", "such as 16:9"],
  ["music: walz", 'Did you mean "waltz"?'],
  [["time: 5", "time: 6"], "already has a time: line"],
])("%j is told its place and its cure", (lines, cure) => {
  const all = [lines].flat();
  const { said } = read(...all);
  expect(said).toEqual([expect.stringContaining(cure)]);
  expect(said[0]).toMatch(new RegExp(`^a\\.room:${all.length + 2}: `));
});

test.each([
  [[...LOOK, "C: pin: 700: 1: Ow.", "inside: pin: box"], /^a.room:6: warning: "pin" lies beside/],
  [[...BOX, "Q: pad: 99: 1: a: Yes."], /^a.room:5: warning: .*shows no question/],
  [
    ["C: box: 1: 1: Open.: pad", "L: pad: 99: 1: 12: Yes.: !win"],
    /^a.room:4: warning: A line shows "pad", but/,
  ],
  [[...BOX, "ending: sea: : Off."], /^a.room:5: warning: This ending is never shown/],
  [
    [...BOX, "var: v: a, b", "on: box: v=b: Go.: !sea", "ending: sea: : Off."],
    /^a.room:7: .*never shown/,
  ],
  [
    [...BOX, "var: v: a, b", "T: cat: 99: 1", "option: cat: v=b: Hi: Ho."],
    /^a.room:7: .*option: line is never/,
  ],
  [
    [
      "T: cat: 99: 1",
      "option: cat: always: Help: Yes.: !win",
      "option: cat: always: Shoo: Bye.: -cat",
    ],
    /^a.room:5: Dead end, at the start: Say "Shoo" to cat/,
  ],
])("the proof of %j", (lines, finding) => {
  expect(
    check(read(...lines))
      .problems.map(formatProblem)
      .at(-1),
  ).toMatch(finding);
});

test("a question that is hidden and shown again draws no warning", () => {
  const lines = [
    "C: off: 1: 1: Gone.: -pad",
    "C: box: 1: 99: Back.",
    "on: box: always: Back.: pad",
  ];
  expect(check(read(...lines, "L: pad: 99: 1: 12: Yes.: !win")).problems).toEqual([]);
});

test("the proof presses all of a wide room", () => {
  const far = "C: coin: 1000: 300: Gold.: !win";
  expect([[far], [far, "shape: 16:9"]].map((lines) => check(read(...lines)).winnable)).toEqual([
    false,
    true,
  ]);
});
