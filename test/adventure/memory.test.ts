import { fingerprintOf } from "../../src/adventure/session/fingerprint";
import { undone } from "../../src/adventure/session/history";
import { readSave, writeSave } from "../../src/adventure/session/saveFile";
import { startSession } from "../support/adventure";
import { picture, readRooms } from "../support/games";

const PICTURES = {
  "lit.svg": picture(),
  "huge.svg": picture(120, 120),
  "spin1.svg": picture(),
  "spin2.svg": picture(),
};
const SLOT = [40, 630];

function open(lines, moves) {
  const reading = readRooms(lines, PICTURES);
  expect(reading.said.filter((problem) => !problem.includes("120×120"))).toEqual([]);
  const game = startSession(reading, moves);
  /** Returns what it printed. */
  function drag(from, to = from) {
    const known = game.messages.length;
    game.frame(...from, true);
    game.frame(...to, true);
    game.frame(...to);
    return game.messages.slice(known);
  }
  return { ...game, drag };
}

test("an item is clicked in the inventory, but not by the click that takes it", () => {
  const { drag } = open([
    "var: torch: off, on",
    "C: wall: 300: 300: Bare.",
    "I: lamp: 0: 0: wall: Hung.",
    "on: lamp: has lamp, torch=off: Lit.: torch=on",
  ]);
  expect([drag([5, 5]), drag(SLOT), drag(SLOT)]).toEqual([
    ["Taken: lamp."],
    ["Lit."],
    [expect.stringContaining("Carried: lamp.")],
  ]);
});

test("a draggable thing answers a click, even a shaky one, but not a drag, and its drop comes first", () => {
  const { drag, frame } = open([
    "C: box: 300: 0: Shut.",
    "D: ball: 0: 0: box: In.",
    "on: ball: always: Squeak.",
  ]);
  expect([drag([5, 5], [7, 6]), frame().at(-1)]).toEqual([["Squeak."], "ball 0 0"]);
  expect([drag([5, 5], [254, 5]), drag([254, 5], [256, 5])]).toEqual([[], ["In."]]);
});

test.each(["ball on *", "* on rug"])("on: %s replies to a drag, but not to a click", (pair) => {
  const { drag } = open([
    "S: rug: 0: 0",
    "D: ball: 0: 0",
    `on: ${pair}: always: No.`,
    "on: ball: always: Squeak.",
  ]);
  expect([drag([5, 5]), drag([5, 5], [7, 6]), drag([5, 5], [25, 5])]).toEqual([
    ["Squeak."],
    ["Squeak."],
    ["No."],
  ]);
});

test.each([
  "I: it: 0: 0: box: In.",
  "K: it: 0: 0: 12: Open.",
  "R: it: 0: 0: 90: Turned.",
  "Z: it: 0: 0: 200: Wide.",
])("an on: line acts in place of %s, by pointer and by keyboard", (line) => {
  const game = open(["C: box: 300: 0: Shut.", line, "on: it: always: Too hot."]);
  const before = game.frame();
  expect(game.drag([25, 5], [310, 25])).toEqual(["Too hot."]);
  game.perform("it", /^[RZ]/.test(line) ? { value: 90 } : {});
  expect([game.frame(), game.panels, game.messages.slice(2)]).toEqual([before, [], ["Too hot."]]);
});

describe("a tool with many uses", () => {
  const ROOM = (letter) => [
    "C: rope: 300: 0: Taut.",
    "C: vine: 330: 0: Green.",
    "C: rock: 300: 300: Hard.",
    "C: sheath: 600: 300: Empty.",
    `${letter}: knife: 0: 0: sheath: Away.`,
    "on: knife on rope: always: Rope.",
    "on: knife on vine: always: Vine.",
    "on: * on rock: always: Clang.",
  ];

  test("slides back to where its drag began, and the nearest target gets it", () => {
    const { drag, frame } = open(ROOM("D"));
    drag([25, 25], [125, 125]);
    const targets = [
      [335, 25],
      [345, 25],
      [340, 25],
      [325, 325],
    ];
    expect(targets.flatMap((to) => drag([125, 125], to))).toEqual([
      "Rope.",
      "Vine.",
      "Vine.",
      "Clang.",
    ]);
    expect(frame().at(-1)).toBe("knife 100 100");
  });

  test("goes back to its slot without an excuse", () => {
    const { drag, frame } = open(ROOM("I"));
    drag([25, 25]);
    const before = frame();
    expect([drag(SLOT, [310, 25]), frame()]).toEqual([["Rope."], before]);
  });

  test.each(["D", "I"])("as %s, is used on each by keyboard", (letter) => {
    const { perform, messages } = open(ROOM(letter));
    perform("knife");
    for (const on of ["vine", "rope", "rock", "sheath"]) perform("knife", { on });
    expect(messages.slice(-4)).toEqual(["Vine.", "Rope.", "Clang.", "Away."]);
  });

  test("and the keyboard reaches no target that the pointer cannot", () => {
    const { perform, messages } = open(ROOM("D").with(1, "C: vine: 300: 0: Green."));
    perform("knife", { on: "rope" });
    expect(messages.slice(1)).toEqual(["Vine."]);
  });
});

test("a view is drawn in the room and fitted to a slot, and the press stays the thing's own", () => {
  const { drag, frame, adventure, thing } = open([
    "var: n: 0..2",
    "C: dial: 0: 0: Tick.",
    "I: orb: 300: 0: dial: In.",
    "on: dial: always: Tick.: n=next",
    "view: dial: n=1: huge",
    "view: dial: n=2: spin",
    "view: orb: n=1: huge",
  ]);
  drag([305, 5]);
  drag([5, 5]);
  expect([frame().slice(1), drag([100, 100])]).toEqual([["huge 0 0", "huge -16 576 0° ×0.5"], []]);
  drag([5, 5]);
  expect([frame()[1], adventure.animationOf(thing("dial").data).pictures]).toEqual([
    "spin1 0 0",
    ["spin1", "spin2"],
  ]);
});

const LOCK = [
  "var: n: 0..9",
  "var: power: off, on",
  "C: dial: 0: 0: Stuck.",
  "C: lever: 100: 0: Stuck.",
  "s: prize: 200: 0",
  "on: dial: always: Tick.: n=next",
  "on: lever: always: Clunk.: power=next",
  "when: n=3, power=on: Open.: prize",
  "view: lever: power=on: lit",
];

test("a save follows an edit that adds, reorders and renames variables and values", () => {
  const before = open(LOCK);
  for (const x of [5, 5, 105, 5]) before.drag([x, 5]);
  const edited = [
    "var: spare: a, b",
    "on: prize: spare=a: Mine.: spare=b",
    ...[LOCK[1], LOCK[0], ...LOCK.slice(2)].map((line) =>
      line
        .replace("s: prize: 200: 0", "c: prize: 200: 0: Gold.")
        .replace(/power/g, "mains")
        .replace(/(=|, )on\b/g, "$1live"),
    ),
  ];
  const after = open(edited, before.session.moves);
  expect([after.frame(), after.messages.at(-1), after.session.misfits]).toEqual([
    before.frame(),
    "Open.",
    [],
  ]);
});

test("Undo takes back a move with its when: line, which can then act again", () => {
  const { drag, session } = open(LOCK);
  for (const x of [5, 5, 105, 5]) drag([x, 5]);
  session.goBackTo(undone(session.latest));
  expect(drag([5, 5])).toEqual(["Tick.", "Open."]);
});

test("5,000 moves that go round leave a short save that loads", () => {
  const game = open(LOCK);
  for (let count = 0; count < 5003; count++) game.drag([count % 7 === 0 ? 105 : 5, 5]);
  const { moves } = readSave(
    writeSave({ title: "", fingerprint: "", moves: game.session.moves, beforeRestarts: [] }),
  );
  const { session } = open(LOCK, moves);
  expect(moves.length).toBeLessThan(500);
  expect([session.state, session.misfits]).toEqual([game.session.state, []]);
});

test("each kind of new line counts in a game's fingerprint", () => {
  const editions = [
    LOCK,
    LOCK.with(0, "var: n: 0..8"),
    LOCK.with(2, "C: dial: 0: 0: Stuck.: n=2"),
    LOCK.with(5, "on: dial: always: Tick.: n=previous"),
    LOCK.with(8, "view: lever: power=off: lit"),
  ];
  expect(new Set(editions.map((lines) => fingerprintOf(open(lines).session.game))).size).toBe(5);
});
