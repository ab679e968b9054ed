// Each line of the fixture has some room texts, seeded at random and mangled, and what the reader of
// commit 1818709 made of them. They were chosen so that every message that it gave occurs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { picture, readFiles } from "../support/games";

const READINGS = readFileSync(join(__dirname, "../fixtures/released/readings.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const PICTURES = ["key", "chest", "lamp", "winner", "fan1", "fan2", "old rug", "x=3"];

function read([a, b = "wall\nB.\nS: lamp: 1: 1"]) {
  const { game, problems, said, isPlayable } = readFiles({
    ...{ "a.room": a, "b.room": b, "wall.svg": picture(800, 600), "bell.ogg": "OggS" },
    ...Object.fromEntries(PICTURES.map((name) => [`${name}.svg`, picture()])),
  });
  const things = game.things.map((thing) => [
    ...[thing.line, thing.kind, thing.name, thing.hidden, thing.x, thing.y, thing.pictures.join()],
    ...[thing.speed, thing.setting, thing.target, thing.message],
    thing.effects.map(({ verb, operands }) => [verb, ...operands].join(" ")).join(),
    ...[thing.label, thing.hint],
  ]);
  return {
    isPlayable,
    title: game.title,
    rooms: game.rooms.map(({ name, background, introduction }) => [name, background, introduction]),
    things,
    said: said
      .filter((_, index) => !NEW_WARNINGS.includes(problems[index].code))
      .map((text) => text.replace(/ For a place on the background.*/, ""))
      .sort(),
  };
}

const NEW_WARNINGS = ["changedSetting", "printedField", "lateIntroduction"];
const REWORDED = [
  [/already has a (\w+),/, "already has its $1: line,"],
  [
    'effect. Did you mean "!win"?',
    "effect. To win, write !win, or add an ending: line of that name.",
  ],
  [
    /A to Z, not ".*"\.$/,
    "$& For an answer with accents, signs or another alphabet, start the line with Q.",
  ],
  [".jpg, .jpeg)", ".jpg, .webp and the like)"],
  [
    "speed, picture.",
    "speed, picture, var, on, when, view, ask, wrong, extra, option, area, size, look, note, inside, music, ending, shape, language, time, hints, id, opening, palette, panel.",
  ],
  [
    "(arcade), S",
    "(arcade), Q (question), P (pick), M (match), G (groups), O (order), L (lock), T (talk), S",
  ],
];
/** Faulty files of which the reader now says something else. */
const CHANGED = [
  // These are now read as variable effects, or as lines with a new word.
  ({ said }) =>
    said.some((text) =>
      /"[^"]*=[^"]*" is not a thing in|"(var|on|when|view)" is not a kind/i.test(text),
    ),
  // A line with a new word may stand before the introduction, so the stray line after it is that.
  ({ said, rooms, things }) =>
    /^(var|on|when|view):.*:/i.test(rooms[0][2]) &&
    said.some(
      (text) =>
        /takes one line|not a kind|is missing/.test(text) &&
        parseInt(text.slice(7)) <= (things[0]?.[0] ?? Infinity),
    ),
  // Nor is such a line the background.
  ({ rooms }) => rooms.some(([, background]) => /^(var|on|when|view):.*:/i.test(background)),
  // The same room twice counts once.
  ({ said }) => said.some((text) => text.includes("only one room")),
  // A faulty line without a name no longer yields a thing.
  ({ said, things }) =>
    said.some((text) => /not a kind of thing/.test(text)) &&
    things.some(([, , name]) => name === ""),
];
const isChanged = (reading) => CHANGED.some((test) => test(reading));
const reworded = (text) => REWORDED.reduce((all, [old, now]) => all.replace(old, now), text);

test("the reader makes of each text what the release did", () => {
  const same = READINGS.filter((reading) => !isChanged(reading));
  expect(same.length).toBeGreaterThan(190);
  for (const { texts, said, ...rest } of same)
    expect({ texts, ...read(texts) }).toEqual({ texts, ...rest, said: said.map(reworded).sort() });
});

test("only files that the release refused are read differently", () => {
  expect(READINGS.filter((reading) => isChanged(reading) && reading.isPlayable)).toEqual([]);
});
