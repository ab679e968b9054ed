import { puzzleLines } from "../../scripts/bench/puzzles";
import { Adviser } from "../../src/solver/hint";
import { ENGLISH } from "../../src/words/Language";
import { worded } from "../../src/words/Phrase";
import { speak } from "../../src/words/words";
import { startSession } from "../support/adventure";
import { readRooms, readTinyRooms } from "../support/games";

const DIAL = [
  "var: n: 0..9",
  "C: dial: 700: 400: Stuck.",
  "C: gum: 700: 500: Gum.",
  "var: jam: no, yes",
];
const RULES = ["on: dial: jam=no: Tick.: n=next", "on: gum: always: Ugh.: jam=yes"];

const textsOf = ({ stages }) => stages.map(({ text }) => worded(text));
const lastOf = (advice) => textsOf(advice).at(-1);

function advising(reading) {
  const { session, perform } = startSession(reading);
  const adviser = new Adviser(reading.game);
  const history = [session.scene];
  return {
    session,
    advice: () => adviser.advise(history),
    click(...names) {
      for (const name of names) {
        perform(name);
        history.push(session.scene);
      }
    },
  };
}

test("a hint counts the clicks that are left, and a jam is traced back to its move", () => {
  const { advice, click } = advising(readRooms([...DIAL, ...RULES, "when: n=7: Open.: !win"]));
  click("dial", "dial");
  expect(lastOf(advice())).toBe("Click “dial” 5 times.");
  click("gum", "dial");
  expect(advice()).toEqual({ kind: "dead end", lastWinnable: 2 });
});

test("one dial is turned all the way before the next", () => {
  const lines = [
    "var: m: 0..9",
    "C: knob: 0: 0: Hm.",
    "on: knob: always: Tick.: m=next",
    "when: n=4, m=3: Open.: !win",
  ];
  expect(lastOf(advising(readRooms([...DIAL, ...RULES, ...lines])).advice())).toMatch(
    /“dial” 4 times|“knob” 3 times/,
  );
});

test("in a game too large for shortest paths, following the hints wins", () => {
  const lines = puzzleLines(1200, {}).map((line) => line.replace("!win", "ready=yes"));
  const reading = readTinyRooms({
    a: [...lines, ...DIAL, ...RULES, "var: ready: no, yes", "when: n=7, ready=yes: Open.: !win"],
  });
  const { session, perform } = startSession(reading);
  const adviser = new Adviser(reading.game);
  for (let n = 0; n < 298; n++) {
    perform(`lever${n}`);
    perform(`key${n}`, { on: `lock${n}` });
  }
  let hints = 0;
  for (; !session.isWon && hints < 30; hints++) {
    const [thing, on] = adviser
      .advise([session.scene])
      .stages.at(-1)
      .things.map((id) => reading.game.things[id].name);
    perform(thing, { on });
  }
  expect([session.isWon, hints]).toEqual([true, 4 + 7]);
});

test("a question that is a door is only clicked, once it has been answered", () => {
  const reading = readTinyRooms({
    a: ["Q: gate: 0: 0: Spain: Yes.: >b", "hint: gate: Think south.", "I: key: 100: 0"],
    b: ["C: back: 0: 0: Back.: >a", "C: door: 100: 0: Shut.", "on: door: has key: Out.: !win"],
  });
  const { session, perform, thing } = startSession(reading);
  thing("gate").finish();
  for (const name of ["back", "key"]) perform(name);
  expect(textsOf(new Adviser(reading.game).advise([session.scene]))).toEqual([
    "There is something to do in another room.",
    "Think about “door”. The way there starts at “gate”.",
    "Click “gate”. When you get there: Click “door”.",
  ]);
});

describe("the last hint", () => {
  afterEach(() => speak(ENGLISH));

  test.each([
    ["Q: it: 0: 0: España | Spain", "The answer for “it” is “España”."],
    ["P: it: 0: 0: Madrid | Lisbon", "On “it”, pick “Madrid”."],
    ["M: it: 0: 0: a = b | c = d", "On “it”, match these: “a” with “b” and “c” with “d”."],
    [
      "G: it: 0: 0: A = a, b | C = c",
      "On “it”, sort like this: “a” and “b” under “A”; “c” under “C”.",
    ],
    ["O: it: 0: 0: egg | larva | adult", "On “it”, the order is: “egg”, “larva”, “adult”."],
    ["L: it: 0: 0: 471", "Set the dials of “it” to: “4”, “7”, “1”."],
    ["K: it: 0: 0: 0012345", "Enter 0012345 on “it”."],
    ["R: it: 0: 0: 90", "Turn “it” 90° clockwise from how it started."],
    ["Z: it: 0: 0: 150", "Make “it” 150% of its first size."],
    ["A: it: 0: 0: cap-man 12000", "Play on “it” and score 12,000 points, or skip the game."],
    ["A: it: 0: 0: theseus clear", "Play on “it” and clear a board, or skip the game."],
    ["T: it: 0: 0", "Click “it”."],
  ])("solves %s", (line, hint) => {
    expect(lastOf(advising(readRooms([`${line}: Yes.: !win`])).advice())).toBe(hint);
  });

  test("says which option to say", () => {
    const options = [
      "option: guard: always: Hello: Hm.",
      "option: guard: always: Please: Go.: !win",
    ];
    expect(textsOf(advising(readRooms(["T: guard: 0: 0: Hm.", ...options])).advice())).toEqual([
      "There is more to be said here.",
      "Look at “guard”.",
      "Click “guard” and say: “Please”",
    ]);
  });

  test("leads into a close-up, and out of it", () => {
    const lines = [
      "C: drawer: 0: 0: Open.",
      "look: drawer: wall: Inside",
      "C: knob: 400: 300: Click.: door",
      "inside: knob: drawer",
      "c: door: 700: 0: Out.: !win",
    ];
    const { advice, click } = advising(readRooms(lines));
    expect(textsOf(advice())).toEqual([
      "Something here deserves a closer look.",
      "Think about “knob”. The way there starts at “drawer”.",
      "Click “drawer”. When you get there: Click “knob”.",
    ]);
    click("drawer", "knob");
    expect(textsOf(advice())).toEqual([
      "There is something to do outside this close-up.",
      "Think about “door”. First leave this close-up.",
      "Leave the close-up. When you get there: Click “door”.",
    ]);
  });

  test.each([
    [
      "es-MX",
      "G: it: 0: 0: A = oso, iguana | C = c",
      "En «it», clasifica así: «oso» y «iguana» en «A»; «c» en «C».",
    ],
    [
      "fr",
      "Q: it: 0: 0: { $x } <b>",
      "La réponse pour «\u00a0it\u00a0» est «\u00a0{ $x } <b>\u00a0».",
    ],
    [
      "de",
      "A: it: 0: 0: cap-man 12000",
      "Spiele an „it“ und hole 12.000 Punkte, oder überspringe das Spiel.",
    ],
  ])("is worded in %s", (tag, line, hint) => {
    const reading = readRooms([`language: ${tag}`, `${line}: Yes.: !win`]);
    speak(reading.language);
    expect(lastOf(advising(reading).advice())).toBe(hint);
  });
});
