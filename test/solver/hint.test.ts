import { puzzleLines } from "../../scripts/bench/puzzles";
import { Adviser } from "../../src/solver/hint";
import { startSession } from "../support/adventure";
import { readRooms, readTinyRooms } from "../support/games";

const DIAL = [
  "var: n: 0..9",
  "C: dial: 700: 400: Stuck.",
  "C: gum: 700: 500: Gum.",
  "var: jam: no, yes",
];
const RULES = ["on: dial: jam=no: Tick.: n=next", "on: gum: always: Ugh.: jam=yes"];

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
  expect(advice().stages.at(-1).text).toBe("Click the dial 5 times.");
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
  expect(
    advising(readRooms([...DIAL, ...RULES, ...lines]))
      .advice()
      .stages.at(-1).text,
  ).toMatch(/dial 4 times|knob 3 times/);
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
