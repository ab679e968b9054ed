import { moveThing, renameRoomIn, usableName } from "../../src/project/naming";
import { Problems } from "../../src/room/problems/problem";
import { parseRoom } from "../../src/room/text/parseRoom";
import { NO_NAMES } from "../../src/room/text/response";
import { spansOf } from "../../src/room/text/spans";

const linesOf = (...lines) => parseRoom(lines.join("\n"), "", new Problems()).lines;
const parsed = (line) => linesOf("wall", "Hi.", line, "# Not classic.").get(3);
const knowing = (...names) => ({ ...NO_NAMES, has: (name) => names.includes(name) });
const applied = (text, changes) =>
  changes
    .toReversed()
    .reduce((all, { from, to, insert }) => all.slice(0, from) + insert + all.slice(to), text);

test.each([
  ["C: a: 1: 2: At 3: 4.: b", "C: a: -5: 60: At 3: 4.: b"],
  ["\tc:a\\:b:1:2:Hi", "\tc:a\\:b:-5:60:Hi"],
  ["D : a :   100 px :−7.0px: b: Hi", "D : a :   -5 px :60px: b: Hi"],
  ["C:\u200b a\u00ad: \u200b1\u200b0\u200b: 2: Hi", "C:\u200b a\u00ad: \u200b-5\u200b: 60: Hi"],
  ["S： a： １２： 34 # 5: 6", "S： a： -5： 60 # 5: 6"],
])("a move rewrites just the two numbers of %j", (line, moved) => {
  expect(applied(line, moveThing(parsed(line), { x: -5, y: 60 }))).toBe(moved);
});

test.each(["C: a: 1", "C: a: one: 2: Hi", "C: a: 1 2: Hi", "C: a: : 2: Hi"])(
  "%j cannot be moved",
  (line) => {
    expect(moveThing(parsed(line), { x: 1, y: 1 })).toBeNull();
  },
);

test("a renamed room is followed by effects, targets and notes, but not by words or pictures", () => {
  const text = (room, other = room) =>
    [
      "cellar",
      "Go >cellar.",
      "# >cellar",
      `C: cellar: 1: 2: To the cellar, >cellar.: cellar, > ${room}  # >cellar`,
      `I: key: 1: 2: lock@${other}: Hi.: -lamp@${room}, ->${room}, >cellar2`,
      `on: key@${room} on lock@${other}: has key@${room}: Hi.: power=on, >${room}`,
      `when: power>cellar: Hi.: >${other}`,
      `view: lamp@${room}: always: cellar`,
      `hint: lamp@${room}: Write lamp@cellar`,
    ].join("\n");
  const before = text("cellar", "Cellar.room");
  expect(
    applied(before, renameRoomIn(before, knowing("cellar"), "rooms/cellar.room", "wine vault")),
  ).toBe(text("wine vault"));
});

test("a line's parts are the reader's: a colon in a message starts no effect", () => {
  const lines = [
    "wall",
    "Hi.",
    "K: safe: 1: 2: 1968: It reads: open at last.",
    "D: key: 1: 2: safe: Open.: -safe, ~bell, !win # ok",
  ];
  const parts = (number) =>
    spansOf(linesOf(...lines).get(number), knowing("safe")).map(
      ({ role, field: { span } }) => `${role} ${lines[number - 1].slice(span.from, span.to)}`,
    );
  expect([parts(1), parts(2), parts(3).slice(4), parts(4).slice(4)]).toEqual([
    ["picture wall"],
    ["text Hi."],
    ["setting 1968", "text It reads: open at last."],
    ["thing safe", "text Open.", "thing safe", "sound bell", "special win", "comment # ok"],
  ]);
});

test.each([
  ["Screen Shot 10:15, #2.PNG", "Screen Shot 10 15 2"],
  ["-café@2x.webp", "café 2x"],
  ["???.png", "picture"],
])("the file %j is called %j", (file, name) => expect(usableName(file)).toBe(name));
