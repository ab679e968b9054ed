import { check } from "../../src/solver/check";
import { drawChart } from "../../src/solver/chart";
import { picture, readRooms } from "../support/games";

const BASE = [
  "C: exit: 700: 500: Out.: !win",
  "var: power: off, on",
  "C: switch: 0: 0: Hm.",
  "C: lamp: 100: 0: Hm.",
];
const SWITCH = "on: switch: always: Click.: power=next";

/** What is said of `lines`, by their place in it. */
function codesOf(lines) {
  const { problems } = check(readRooms([...BASE, ...lines], { "lit.svg": picture() }));
  return problems.map(({ line, code }) => `${line - BASE.length - 3} ${code}`);
}

test.each([
  [["C: off: 200: 0: On.: -off, on", "c: on: 200: 0: Off.: -on, off"], ["0 jams"]],
  [["C: shut: 200: 0: Open.: -shut, open", "c: open: 200: 0: Open."], []],
  [["C: knob: 200: 0: Tick.: power=next"], ["0 turnsOnce"]],
  [["on: lamp: power=on: Lit."], ["0 neverHolds"]],
  [[SWITCH, "on: lamp: power=on: Lit."], []],
  [[SWITCH, "on: lamp: always: Dark.", "on: lamp: power=on: Lit."], ["2 shadowed"]],
  [[SWITCH, "on: lamp: power=on: Lit.", "on: lamp: always: Dark."], []],
  [["on: switch: always: Bang.: power=on, -lamp", "on: lamp: power=on: Lit."], ["1 neverAtHand"]],
  [["on: lamp: always: Dark."], []],
  [["on: lamp: always: Dark.", "on: lamp: always: Darker."], ["1 shadowed"]],
  [
    ["c: moth: 200: 0: Hm.", "on: moth: always: Flap."],
    ["0 neverShown", "1 neverAtHand"],
  ],
  [["D: a: 200: 0", "D: b: 220: 0", "on: a: always: A.", "on: b: always: B."], []],
  [["when: power=off: Dark."], ["0 holdsFromTheStart"]],
  [[SWITCH, "when: power=off: Dark again."], []],
  [
    [
      "var: fuse: in, out",
      "on: switch: always: Pop.: power=next, fuse=next",
      "when: power=on, fuse=in: Lit.",
    ],
    ["2 neverHolds"],
  ],
  [["view: lamp: power=on: lit"], ["0 neverHolds"]],
  [[SWITCH, "view: lamp: always: lamp", "view: lamp: power=on: lit"], ["2 shadowed"]],
  [[SWITCH, "view: lamp: power=on: lit", "view: lamp: always: lamp"], []],
])("%j gets %j", (lines, codes) => expect(codesOf(lines)).toEqual(codes));

test("a win that needs a pile is warned of", () => {
  const { problems, walkthrough } = check(
    readRooms([
      "D: a: 100: 100: ta: A.: -tb, key",
      "D: b: 300: 100: tb: B.: -ta, door",
      "S: ta: 400: 300",
      "S: tb: 460: 300",
      "d: key: 100: 500: door: Out.: !win",
      "c: door: 700: 500: Shut.",
    ]),
  );
  expect(walkthrough.map(({ parts }) => parts.length)).toEqual([2, 1]);
  expect(problems.map(({ code }) => code)).toContain("needsPile");
});

test("the chart has a box for each gesture and when: line, under those that can meet its conditions", () => {
  const reading = readRooms([
    ...BASE.slice(1),
    SWITCH,
    "on: lamp: power=off: Off.: power=off, -lamp",
    "when: power=on: Lit.: !win",
  ]);
  const chart = drawChart(reading.game, check(reading));
  expect(
    [...chart.matchAll(/class="(\w+)".*?<text.*?>(.*?)</g)].map(
      ([, style, text]) => `${style} ${text}`,
    ),
  ).toEqual(["needed click switch", "optional click lamp", "winning when power=on"]);
  expect(chart.match(/<polyline/g)).toHaveLength(1);
});

test("there is no verdict on a click that the thing in front would always take", () => {
  const { winnable, problems } = check(
    readRooms(["D: a: 0: 0", "D: b: 0: 0", "on: a: always: A.: !win", "on: b: always: B."]),
  );
  expect(winnable).toBeNull();
  expect(problems.map(({ code }) => code)).toContain("clickedTogether");
});

test("in the chart, a move that needs an item is under the move that shows it", () => {
  const reading = readRooms([
    "C: drawer: 0: 0: Open.: pass",
    "i: pass: 100: 0",
    "C: door: 200: 0: Shut.",
    "on: door: has pass: Out.: !win",
  ]);
  expect(drawChart(reading.game, check(reading)).match(/<polyline/g)).toHaveLength(1);
});
