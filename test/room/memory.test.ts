import { picture, picturesFor, readFiles, readRooms } from "../support/games";

const BASE = [
  "var: power: off, on",
  "var: dial: -1..3",
  "C: door: 1: 1: Shut.",
  "I: pass: 100: 1: door: Beep.",
  "D: knife: 200: 1: door: Scratch.",
  "S: rope: 300: 1",
];
const [DOOR, PASS, KNIFE, ROPE] = [0, 1, 2, 3];
const read = (...lines) => readRooms([...BASE, ...lines], { "bell.ogg": "OggS" });
function clean(...lines) {
  const { game, said } = read(...lines);
  expect(said).toEqual([]);
  return game;
}
const inWords = (effects) => effects.map(({ verb, operands }) => [verb, ...operands].join(" "));

test.each([
  ["shut, Half open , 開", ["shut", "Half open", "開"]],
  ["a；b，c # why", ["a", "b", "c"]],
  ...["-1..1", "−1 … 1", "－１．．１", "-1 to 1", "-1...1"].map((range) => [
    range,
    ["-1", "0", "1"],
  ]),
  ["0-2", ["0", "1", "2"]],
  ["+, -, *, always, has", ["+", "-", "*", "always", "has"]],
])("the values %j", (list, values) => {
  expect(clean(`Var: v: ${list}`).variables[2]).toEqual({ room: 0, line: 9, name: "v", values });
});

test.each([
  ["dial=1", [2]],
  ["DIAL == 1", [2]],
  ["dial ＝ −1", [0]],
  ...["dial!=1", "dial ≠ 1", "dial<>1"].map((text) => [text, [0, 1, 3, 4]]),
  ["dial<1", [0, 1]],
  ["dial>1", [3, 4]],
  ...["dial<=1", "dial≤1"].map((text) => [text, [0, 1, 2]]),
  ...["dial >= 1", "always, dial≥1,"].map((text) => [text, [2, 3, 4]]),
])("the condition %j", (text, values) => {
  expect(clean(`when: ${text}: Hi.`).rules[0].conditions).toEqual([
    { of: "variable", id: 1, values },
  ]);
});

test("conditions on items", () => {
  expect(clean("on: door: Has pass、not  has PASS: Hi.").rules[0].conditions).toEqual([
    { of: "place", id: PASS, values: [2] },
    { of: "place", id: PASS, values: [0, 1] },
  ]);
});

test.each([
  ["power=on", ["set 0 1"]],
  ["Power = NEXT, dial=previous", ["next 0", "previous 1"]],
  ["dial += 2", ["add 1 2"]],
  ["dial－＝1", ["subtract 1 1"]],
  ["dial=-1", ["set 1 0"]],
  ["!win, spare=power, -rope, -rope, ~bell # why", ["hide 3", "copy 2 0", "sound 0", "win"]],
  ["spare=dial", ["set 2 2"]],
])("the effects %j, on any line", (text, effects) => {
  const { rules, things } = clean(
    "var: spare: ON, Off, dial",
    `on: door: always: : ${text}`,
    `when: dial=1: At 10:30: ${text}`,
    `C: b: 1: 99: Hi: ${text}`,
  );
  expect([...rules.map((rule) => rule.effects), things[4].effects].map(inWords)).toEqual([
    effects,
    effects,
    effects,
  ]);
  expect(rules.map(({ message }) => message)).toEqual(["", "At 10:30"]);
});

test("an on: line is a click, a drop or a reply, and lines stay in order", () => {
  const { rules } = clean(
    "on: door: always:",
    "when: power=on: A",
    "on: knife ON rope@a: always: B",
    "on: * on door: power=on: C: ~bell",
    "on: pass on *: always: D",
  );
  expect(rules.map(({ trigger, thing, target }) => [trigger, thing, target])).toEqual([
    ["click", DOOR, null],
    ["change", null, null],
    ["drop", KNIFE, ROPE],
    ["drop", null, DOOR],
    ["drop", PASS, null],
  ]);
});

test('names may have " on " in them', () => {
  const things = ["I: cat on mat: 1: 1", "C: jam on toast: 1: 1: Hi."];
  const { game, said } = readRooms(
    [...things, "on: cat on mat on jam on toast: always: A", "on: jam on toast: always: B"],
    { "cat on mat.svg": picture(), "jam on toast.svg": picture() },
  );
  expect([said, game.things[0].target]).toEqual([[], null]);
  expect(game.rules).toMatchObject([
    { thing: 0, target: 1 },
    { thing: 1, trigger: "click" },
  ]);
});

test("these lines lead to rooms, and a variable serves them all", () => {
  const { game, said } = readRooms({
    a: ["C: door: 1: 1: Hi: lamp=lit", "I: pass: 99: 1", "on: door: has pass: In.: >b"],
    b: ["when: lamp=lit: On.: >c"],
    c: ["var: lamp: dark, lit"],
  });
  expect([said, game.rooms.length, inWords(game.things[0].effects)]).toEqual([[], 3, ["set 0 1"]]);
});

test("a view has pictures and words, and the game carries them", () => {
  const { game, said, pictures } = readRooms(
    [
      ...BASE,
      "view: door: dial=0: doorAjar # why",
      "view: door: dial=1: glow: lit: brightly",
      "view: door: always: x",
    ],
    {
      "doorAjar.svg": picture(),
      "glow1.svg": picture(),
      "glow2.svg": picture(),
      "x.svg": picture().replace("/>", ' data-room-label="shut fast"/>'),
    },
  );
  expect([said, game.things[DOOR].views.map(({ pictures, words }) => [pictures, words])]).toEqual([
    [],
    [
      [["doorAjar"], "ajar"],
      [["glow1", "glow2"], "lit: brightly"],
      [["x"], "shut fast"],
    ],
  ]);
  expect(pictures.map(({ name }) => name)).toEqual(expect.arrayContaining(["doorAjar", "glow2"]));
});

test.each([
  ["var: v", /Write this as "var: name: values"/],
  ["var: v: one", /at least two values/],
  ["var: v: 0..1000", /at most 1,000 values/],
  ["var: v: 0..99999999999999", /at most 1,000 values/],
  ["var: v: 3..0", /Write "0..3"/],
  ["var: v: a, b, A", /"a" is listed twice/],
  ["var: POWER: a, b", /already a variable/],
  ...["next", "has key", "has", "a=b", "a<b", "-a", "a+", "a, b"].map((name) => [
    `var: ${name}: a, b`,
    /cannot name a variable/,
  ]),
  ...["previous", "a=b", "1..3"].map((value) => [
    `var: v: a, ${value}`,
    /cannot name a variable or a value/,
  ]),
  ["on: door: Hi.", /Write this as "on: thing: conditions: message: effects"/],
  ["on: door: : Hi.", /With no condition, write "always"/],
  ["on: door: Hi.: Ho.", /"Hi\." is not a condition.*"always"/],
  ["on: door: always: power=next", /warning: "power=next" is printed/],
  ["on: door: always: Click. dial += 1", /warning: "dial \+= 1" is printed/],
  ...["power=on, rope", "Click.power=on"].map((text) => [
    `on: door: always: ${text}`,
    /warning: "power=on" is printed/,
  ]),
  ...["dial=1", "dial+=1", "has pass", "if power!=on", "always"].flatMap((text) =>
    ["on: door: power=on", "C: x: 1: 1"].map((start) => [
      `${start}: ${text}: Open.: rope`,
      /warning: .* is printed .* Conditions go before/,
    ]),
  ),
  ...["on door: always: Hi.", "when dial=1: Hi.", "var v: a, b"].map((line) => [
    line,
    `Put a colon between the fields, as in "${line.split(" ")[0]}: `,
  ]),
  ...["knife with rope", "use knife, rope"].map((text) => [
    `on: ${text}: always: Hi.`,
    /write "knife on rope"/,
  ]),
  ...["not power=on", "!power", "has no pass"].map((text) => [`when: ${text}: Hi.`, /For "not"/]),
  ...["if power=on: Hi.", "dial=1: Hi.: set power=on"].map((text) => [
    `when: ${text}`,
    /Did you mean "power"/,
  ]),
  ["on: dor: always: Hi.", /Did you mean "door"/],
  ["on: knife on rop: always: Hi.", /"rop" is not a thing.*"rope"/],
  ["on: rope: always: Hi.", /scenery.*Make it a C/],
  ["on: door on rope: always: Hi.", /Start its line with D or I/],
  ["on: knife on pass: always: Hi.", /Start the line of "knife" with I/],
  ["on: knife on knife: always: Hi.", /its own target/],
  ["on: * on door: always: Hi.: -rope", /only a reply/],
  ["on: *: always: Hi.", /"\*" is not a thing/],
  ["when: always: Hi.", /needs one/],
  ["when: powr=on: Hi.", /"powr" is not a variable\. Did you mean "power"/],
  ["when: heat=on: Hi.", /Declare it/],
  ["when: power=of: Hi.", /"of" is not a value of "power", which has off, on/],
  ["when: has knife: Hi.", /Only an item can be carried/],
  ...[" and ", "; ", " && ", " "].map((and) => [
    `when: power=on${and}dial=1: Hi.`,
    /Put commas between conditions/,
  ]),
  ["when: dial=1 or dial=2: Hi.", /a line for each case/],
  ...["power=on and dial=1", "power=on; -rope", "rope and power=on"].map((text) => [
    `when: dial=1: Hi: ${text}`,
    /Put commas between effects/,
  ]),
  ["when: dial=1: Hi: power=on: rope", /Is "power=on" an effect/],
  ["when: dial=1: Hi: powr=on", /Did you mean "power"/],
  ...["dial++", "dial+1", "dial=dial+1", "dial", "dial=+1", "dial=toggle"].map((text) => [
    `when: dial=1: Hi: ${text}`,
    /"dial\+=1"/,
  ]),
  ["when: dial=1: Hi: dial+=0", /from 1 up/],
  ...["dial=1, dial=next", "dial+=1, dial+=1"].map((text) => [
    `when: dial=1: Hi: ${text}`,
    /changes "dial" twice/,
  ]),
  ["when: dial=1: Hi: power=dial", /"dial" cannot be copied to "power", which has no value "-1"/],
  ["view: door: power=on", /Write this as "view: thing/],
  ["view: door: power=on: gone", /There is no picture "gone"/],
  [
    "view: door: power=on: wall",
    /warning: "wall" is 800×600, but the thing's own picture is 50×50/,
  ],
  ["I: coin: 1: 1", /The target is missing\. Write this as "I: [^"]*"\.$/],
])("%j has one problem", (line, problem) => {
  const { said } = read(line);
  expect(said).toEqual([expect.stringMatching(problem)]);
  expect(said[0]).toMatch(/^a\.room:9: /);
});

test.each(["Note: it has pass: Hi.", "E=mc2: a law.", "Always: be kind.", "It says power=on."])(
  "%j is only a message",
  (text) => expect(clean(`on: door: always: ${text}`).rules[0].message).toBe(text),
);

test("a code that is written as a time keeps its meaning, with a warning", () => {
  const { game, said } = read("K: red: 1: 1: 10:30: Won.: !win", "K: blue: 1: 1: 10: 10:30 it is.");
  expect([game.things[4].setting, game.things[4].message, said]).toEqual([
    "10",
    "30: Won.",
    [expect.stringMatching(/:9: warning: .*"10:30" is read as 10 .* Write "1030"/)],
  ]);
});

test("a faulty variable is reported once, however often it is used", () => {
  expect(read("var: v: one", "on: door: v=one: Hi.: v=next").said).toHaveLength(1);
});

test.each([
  ["variables", 2000 - 2, (n) => `var: v${n}: 0..1`],
  ["conditions", 20_000, () => "when: dial=1: Hi."],
])("a game has only so many %s", (what, most, line) => {
  const said = (length) => read(Array.from({ length }, (_, n) => line(n)).join("\n")).said;
  expect([said(most), said(most + 1)]).toEqual([[], [expect.stringMatching(`at most .* ${what}`)]]);
});

describe("at the head of a file", () => {
  const [VAR, ON, THING] = ["var: v: a, b", "on: door: v=a: Hi.", "C: door: 1: 1: Law: E=mc2"];
  const readText = (...lines) => readFiles({ "a.room": lines.join("\n"), ...picturesFor(THING) });

  test.each([
    [["title: T", VAR, ON, "wall", "Hello.", THING]],
    [["wall", VAR, ON, "Hello.", THING]],
    [["wall", VAR, "# Mine", "Hello.", THING, ON]],
    [["wall", "Hello.", VAR, THING, ON]],
  ])("these lines work: %j", (lines) => {
    const { said, game } = readText(...lines);
    expect([said, game.rooms[0].introduction, game.rules.length, game.things[0].message]).toEqual([
      [],
      "Hello.",
      1,
      "Law: E=mc2",
    ]);
  });

  test.each(["When: the year 1900", "On: a dark night", "When: 1900: a dark night"])(
    "%j is an introduction",
    (text) => {
      for (const more of [[], [VAR, ON]]) {
        const { said, game } = readText("wall", text, THING, ...more);
        expect([said, game.rooms[0].introduction]).toEqual([[], text]);
      }
    },
  );

  test("a missing introduction is pointed out", () => {
    expect(readText("wall", VAR, THING, ON).said).toEqual([
      expect.stringContaining("where the introduction belongs"),
    ]);
    expect(readText("wall", VAR, THING).said).toEqual([
      expect.stringMatching(/:2: warning: .*printed as the introduction/),
    ]);
  });
});
