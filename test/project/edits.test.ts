import fc from "fast-check";
import { renameDeclared, renameValue } from "../../src/project/edits/declared";
import { applyEdits, changed } from "../../src/project/edits/Edit";
import { changeEffects, changeField, changeMessage, escaped } from "../../src/project/edits/fields";
import { setBackground, setIntroduction } from "../../src/project/edits/header";
import { setKind } from "../../src/project/edits/kinds";
import { editLine, linesWith, ownLineOf } from "../../src/project/edits/lines";
import { forgetting, mentionsOf, rewriting } from "../../src/project/edits/mentions";
import { removeRoom, renameRoom } from "../../src/project/edits/rooms";
import {
  addThing,
  moving,
  placeThing,
  removeThings,
  renameThing,
  setHidden,
} from "../../src/project/edits/things";
import { History } from "../../src/project/History";
import { usableName } from "../../src/project/naming";
import { Project } from "../../src/project/Project";
import { KIND_NAMES } from "../../src/room/game/kinds";
import { Problems } from "../../src/room/problems/problem";
import { parseRoom } from "../../src/room/text/parseRoom";
import { NO_NAMES } from "../../src/room/text/response";
import { parseValues } from "../../src/room/text/ruleFields";
import { spansOf } from "../../src/room/text/spans";
import { picturesFor } from "../support/games";
import { linesOf as writeGame, memoryGames } from "../support/memoryGames";

const linesOf = (...lines) => parseRoom(lines.join("\n"), "", new Problems()).lines;
const parsed = (line) => linesOf("wall", "Hi.", line, "# Not classic.").get(3);
const knowing = (...names) => ({ ...NO_NAMES, has: (name) => names.includes(name) });

function projectOf(rooms, history = new History()) {
  const texts = Object.entries(rooms).map(([name, lines]) => [
    `${name}.room`,
    ["wall", "Hi.", ...lines].join("\n"),
  ]);
  const files = [...texts, ...Object.entries(picturesFor(...texts.map(([, text]) => text)))];
  const project = new Project(
    new Map(files.map(([path, text]) => [path, Buffer.from(text)])),
    texts[0][0],
    history,
  );
  return {
    project,
    thing: (name) => project.readAll().game.things.find((thing) => thing.name === name),
    lines: (room) => project.textOf(`${room}.room`).split("\n").slice(2),
    errors: () =>
      project
        .readAll()
        .problems.filter(({ severity }) => severity === "error")
        .map(({ message }) => message),
  };
}

test.each([
  ["C: a: 1: 2: At 3: 4.: b", "C: a: -5: 60: At 3: 4.: b"],
  ["\tc:a\\:b:1:2:Hi", "\tc:a\\:b:-5:60:Hi"],
  ["D : a :   100 px :−7.0px: b: Hi", "D : a :   -5 px :60px: b: Hi"],
  ["C:\u200b a\u00ad: \u200b1\u200b0\u200b: 2: Hi", "C:\u200b a\u00ad: \u200b-5\u200b: 60: Hi"],
  ["S： a： １２： 34 # 5: 6", "S： a： -5： 60 # 5: 6"],
])("a move rewrites just the two numbers of %j", (line, moved) => {
  expect(changed(line, moving(parsed(line), { x: -5, y: 60 }))).toBe(moved);
});

test.each(["C: a: 1", "C: a: one: 2: Hi", "C: a: 1 2: Hi", "C: a: : 2: Hi"])(
  "%j cannot be moved",
  (line) => {
    expect(moving(parsed(line), { x: 1, y: 1 })).toBeNull();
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
  const { project } = projectOf({ a: [], cellar: ["C: lamp: 1: 1: A", "C: lock: 1: 1: B"] });
  project.setText("a.room", text("cellar", "Cellar.room"));
  renameRoom(project, "cellar.room", "wine vault");
  expect([project.textOf("a.room"), project.rooms()]).toEqual([
    text("wine vault"),
    ["a.room", "wine vault.room"],
  ]);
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

const names = knowing("key", "rug");
test.each([
  ["C :a: 1: 2:  Hi.  :key ,-rug  # why", [[1, "~bell"]], "C :a: 1: 2:  Hi.  :key ,~bell  # why"],
  [
    "C: a: 1: 2: Hi.: key, -rug, !win",
    [
      [0, null],
      [1, null],
    ],
    "C: a: 1: 2: Hi.: !win",
  ],
  [
    "C: a: 1: 2: Hi.: key, -rug, !win",
    [
      [1, null],
      [2, null],
    ],
    "C: a: 1: 2: Hi.: key",
  ],
  ["C: a: 1: 2: Hi.: key # why", [[0, null]], "C: a: 1: 2: Hi.\n# why"],
  ["C: a: 1: 2: Hi.: key # why", [[1, "!win"]], "C: a: 1: 2: Hi.: key, !win # why"],
  ["C: a: 1: 2: It reads: go away now.", [[0, "key"]], "C: a: 1: 2: It reads: go away now.: key"],
  ["C: a: 1: 2", [[0, "key"]], "C: a: 1: 2: : key"],
  ["on: a: always:", [[0, "key"]], "on: a: always: : key"],
])("in %j, only the effects %j change", (line, texts, result) => {
  expect(changed(line, changeEffects(parsed(line), names, new Map(texts)))).toBe(result);
});

test.each([
  ["area :a:20:  30 # big", 3, "45", "area :a:20:  45 # big"],
  ["size: a: 20 # big", 3, "45", "size: a: 20: 45 # big"],
  ["size: a: 20: 30", 3, "", "size: a: 20"],
  ["ending: a: sun: Bye.", 2, "", "ending: a: : Bye."],
])("in %j, only field %d changes", (line, index, text, result) => {
  expect(changed(line, [changeField(parsed(line), index, text)])).toBe(result);
});

test("whatever is typed as a message or an introduction is read back as that", () => {
  const word = fc.constantFrom(
    "key",
    "Hi",
    ":",
    ": ",
    " ",
    "：",
    "\\",
    ",",
    "!win",
    ">b",
    "-",
    "1",
    "a=b",
    "|",
    "title",
    "C",
    ".",
  );
  const texts = fc
    .array(word, { minLength: 1, maxLength: 8 })
    .map((words) => words.join("").replace(/ +/g, " ").trim());
  fc.assert(
    fc.property(texts.filter(Boolean), fc.boolean(), (text, hasEffect) => {
      const { project, thing } = projectOf({
        a: ["# Wide.", "C: key: 1: 1: Ho.", `C: box: 9: 9: Old.${hasEffect ? ": key" : ""}`],
      });
      const [source] = project.read().sources;
      applyEdits(project, [
        {
          file: "a.room",
          line: 5,
          ...changeMessage(source.lines.get(5), source.names, escaped(text)),
        },
      ]);
      setIntroduction(project, "a.room", text);
      const { message, effects } = thing("box");
      expect([message, effects.length, project.read().game.rooms[0].introduction]).toEqual([
        text,
        Number(hasEffect),
        text,
      ]);
    }),
    { seed: 3, numRuns: 500 },
  );
});

const HOUSE = {
  hall: [
    "# The way out.",
    "C: door: 1: 1: Shut.: key, >cellar # twice",
    "label: door: front door",
    "on: door: has key, power=on: Open.: !win",
    "on: key on door: always: Click.: power=on, -key",
  ],
  cellar: [
    "var: power: off, on",
    "i: key: 99: 1: door: Ping.: >hall",
    "hint: key: Down here.",
    "C: stairs: 200: 1: Up.: >hall",
  ],
};

test("a renamed thing is followed in every room, and keeps its picture", () => {
  const { project, thing, lines, errors } = projectOf(HOUSE);
  renameThing(project, thing("key"), "brass pin");
  expect([lines("hall"), errors(), thing("brass pin").pictures]).toEqual([
    HOUSE.hall.map((line) => line.replaceAll("key", "brass pin")),
    [],
    ["key"],
  ]);
});

test("a deleted thing takes every line and effect that names it", () => {
  const { project, thing, lines } = projectOf(HOUSE);
  removeThings(project, [thing("key")]);
  expect([lines("hall"), lines("cellar").length]).toEqual([
    ["# The way out.", "C: door: 1: 1: Shut.: >cellar # twice", "label: door: front door"],
    2,
  ]);
  project.travel("undo");
  removeThings(project, [thing("door")]);
  expect([lines("hall"), lines("cellar")[1]]).toEqual([
    ["# The way out."],
    "i: key: 99: 1: none: Ping.: >hall",
  ]);
});

test("a variable is renamed or removed in every line", () => {
  const { project, lines } = projectOf({
    a: ["var: a: x, y", "var: b: x, y", "C: k: 1: 1: Hi.: b=a, a=y", "when: a=y: Ho."],
  });
  applyEdits(
    project,
    mentionsOf(project.read(), "variable", "a").map((each) => rewriting(each, "c")),
  );
  expect(lines("a")).toEqual([
    "var: c: x, y",
    "var: b: x, y",
    "C: k: 1: 1: Hi.: b=c, c=y",
    "when: c=y: Ho.",
  ]);
  applyEdits(project, forgetting(mentionsOf(project.read(), "variable", "c")));
  expect(lines("a")).toEqual(["var: b: x, y", "C: k: 1: 1: Hi."]);
});

test("a removed room leaves its variables behind, and no door to it", () => {
  const { project, lines, errors } = projectOf(HOUSE);
  removeRoom(project, "cellar.room");
  expect([lines("hall"), errors()]).toEqual([
    [
      "# The way out.",
      "C: door: 1: 1: Shut.",
      "# twice",
      "label: door: front door",
      "var: power: off, on",
    ],
    [],
  ]);
});

test.each(["At 5: shut", "Find this: key", "五時：閉"])(
  "in a room that the assignment's loader reads, %s is the message at each keystroke",
  (message) => {
    const { project, thing } = projectOf({ a: ["c: key: 1: 1: Hi.", "C: box: 1: 1: Hi."] });
    for (let length = 1; length <= message.length; length++) {
      const typed = message.slice(0, length).trim();
      const own = ownLineOf(project.readAll(), thing("box"));
      editLine(project, own, [changeMessage(own.line, own.source.names, escaped(typed))]);
      expect(thing("box")).toMatchObject({ message: typed, effects: [] });
    }
  },
);

test("kinds that are only passed through take nothing with them", () => {
  const written = ["Q :box: 1: 1: Paris|Lutetia : Yes.: >b", "ask: box: Where?", "wrong: box: No."];
  const { project, thing, lines } = projectOf({ a: written, b: ["C: out: 1: 1: Bye.: !win"] });
  const losing = KIND_NAMES.filter((kind) => setKind(project, thing("box"), kind));
  expect(KIND_NAMES.filter((kind) => !losing.includes(kind))).toEqual([
    "question",
    "pick",
    "order",
    "lock",
  ]);
  setKind(project, thing("box"), "question");
  expect(lines("a")).toEqual(written);

  setKind(project, thing("box"), "click");
  setHidden(project, thing("box"), true);
  setKind(project, thing("box"), "item");
  expect(lines("a")).toEqual(["i :box: 1: 1: none: Yes.: >b"]);
});

test.each([
  ["P: box: 1: 1: Rome | Oslo: Yes.", "question", ["Q: box: 1: 1: Rome: Yes."]],
  ["C: box: 1: 1: Yes.", "question", ["Q: box: 1: 1: Spain: Yes."]],
  ["O: box: 1: 1: egg | larva | adult: Yes.", "lock", ["L: box: 1: 1: 4 | 7 | 1: Yes."]],
  ["S: box: 1: 1 # Mine.", "click", ["C: box: 1: 1: Nothing happens.", "# Mine."]],
])("%s, as a %s, has no stray answer and keeps its comment", (line, kind, expected) => {
  const { project, thing, lines } = projectOf({ a: [line] });
  setKind(project, thing("box"), kind);
  expect(lines("a")).toEqual(expected);
});

test("an edit through an old reading follows a line that has moved, and leaves one that has changed", () => {
  const { project, thing, lines } = projectOf({ a: ["# Mine.", "I: key: 100: 1: none: Hi."] });
  const old = ownLineOf(project.readAll(), thing("key"));
  applyEdits(project, [{ file: "a.room", line: 3, isRemoved: true }]);
  expect(editLine(project, old, [changeField(old.line, 2, "5")])).toBe(true);
  expect(editLine(project, old, [changeField(old.line, 4, "door")])).toBe(false);
  expect(lines("a")).toEqual(["I: key: 5: 1: none: Hi."]);
});

test("a variable, a value or an ending takes no name that its lines would be lost under", () => {
  const written = [
    "var: light: off, on",
    "var: tap: off, on",
    "ending: good: : Out.",
    "C: box: 1: 1: Hi.: light=on, !good",
  ];
  const { project, lines } = projectOf({ a: written });
  const first = (word) => linesWith(project.readAll().sources, word)[0];
  function renameOn(name) {
    const [values] = parseValues(first("var").line.fields[2]);
    renameValue(project, first("var"), values, values[1], name);
  }
  expect(() => renameDeclared(project, first("var"), "Tap")).toThrow("taken");
  expect(() => renameDeclared(project, first("var"), "a=b, c")).toThrow("something else");
  expect(() => renameDeclared(project, first("ending"), "win")).toThrow("something else");
  expect(() => renameOn("off")).toThrow("taken");
  expect(() => renameOn("next")).toThrow("something else");
  expect([lines("a"), project.history.canUndo]).toEqual([written, false]);

  renameDeclared(project, first("var"), "Light");
  renameDeclared(project, first("ending"), "very good");
  renameOn("lit");
  expect(lines("a")).toEqual([
    "var: Light: off, lit",
    written[1],
    "ending: very good: : Out.",
    "C: box: 1: 1: Hi.: Light=lit, !very good",
  ]);
});

test.each([
  ["Hi.", "back"],
  ["Hi.: -back", "back-2"],
])("where another room says %s, a second way back is named %s", (response, name) => {
  const { project, lines, errors } = projectOf({
    a: [`C: box: 1: 1: ${response}`, "C: out: 1: 1: Bye.: !win"],
    b: ["C: back: 1: 1: Back.: >a", "label: back: way"],
    c: [],
  });
  const size = { width: 9, height: 9 };
  addThing(project, "c.room", { name: "back", sharesName: true, x: 1, y: 1, size });
  expect([lines("c")[1], errors()]).toEqual([`area: ${name}: 9: 9`, []]);
});

test.each(KIND_NAMES)("a thing of any kind can become a %s", (kind) => {
  for (const from of KIND_NAMES.filter((each) => each !== "scenery")) {
    const { project, thing, errors } = projectOf({ a: ["c: box: 1: 1: Hi.: !win"] });
    setKind(project, thing("box"), from);
    placeThing(project, thing("box"), { ...thing("box"), x: 2 });
    setKind(project, thing("box"), kind);
    expect([from, errors(), thing("box")]).toMatchObject([
      from,
      [],
      { kind, hidden: true, message: kind === "scenery" ? "" : "Hi." },
    ]);
  }
});

test("in any game, each action leaves no error, and one Undo gives back every byte", () => {
  const ACTIONS = [
    (project, thing) => removeThings(project, [thing]),
    (project, thing) => renameThing(project, thing, "new name"),
    (project, thing) => setHidden(project, thing, !thing.hidden),
    (project, thing) => placeThing(project, thing, { x: 7, y: 8, width: 30, height: 40 }),
    (project) => renameRoom(project, "r0.room", "galley"),
    (project) => removeRoom(project, "r0.room"),
    (project) => removeRoom(project, "r1.room"),
    (project) => setBackground(project, "r1.room", "t0"),
    (project) =>
      addThing(project, "r1.room", { name: "t1", x: 5, y: 5, size: { width: 9, height: 9 } }),
  ];
  const games = fc.oneof(
    ...[false, true].map((scenes) =>
      memoryGames({ rooms: 2, things: 6, variables: 2, lines: 6, scenes }),
    ),
  );
  fc.assert(
    fc.property(games, fc.nat(5), (game, index) => {
      const { project, errors } = projectOf(writeGame(game));
      const before = [new Map(project.files), project.start];
      for (const action of ACTIONS) {
        action(project, project.readAll().game.things[index]);
        const after = new Map(project.files);
        expect(errors()).toEqual([]);
        project.travel("undo");
        expect([project.files, project.start, project.history.canUndo]).toEqual([...before, false]);
        project.travel("redo");
        expect(project.files).toEqual(after);
        project.travel("undo");
      }
    }),
    { seed: 4, numRuns: 30 },
  );
});

test("keystrokes in one field are one step until the typing rests", () => {
  let time = 0;
  const { project } = projectOf({ a: [] }, new History(() => time));
  for (const [text, run, wait] of [
    ["A", "x", 0],
    ["Ab", "x", 900],
    ["Abc", "x", 900],
    ["Abcd", "x", 5000],
    ["B", "y", 10],
  ]) {
    time += wait;
    setIntroduction(project, "a.room", text, run);
  }
  const steps = [];
  while (project.travel("undo")) steps.push(project.read().game.rooms[0].introduction);
  expect(steps).toEqual(["Abcd", "Abc", "Hi."]);
});

test("an action that fails half way changes nothing", () => {
  const { project } = projectOf(HOUSE);
  const failing = () => project.act(() => (project.remove("cellar.room"), JSON.parse("{")));
  expect(failing).toThrow(SyntaxError);
  expect([project.rooms().length, project.history.canUndo]).toEqual([2, false]);
});
