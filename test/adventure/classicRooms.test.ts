import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { EscapeRoom } from "../../src";
import { start } from "../support/adventure";
import { picture, readFiles } from "../support/games";
import { loadRoom } from "../support/table";

// Names and messages that mean something else in the wider format.
const NAMES = [
  "a",
  "A",
  "b_90x20",
  "winner",
  "-a",
  ">b",
  "a, A",
  "!win",
  "+a",
  "a@a",
  "two words",
  "a1",
  "a2",
];
const MESSAGES = ["Hi.", "", "# no comment", "back\\", " >b", "-a, A", "\u00a0wide\u3000", "a"];
const INTRODUCTIONS = [
  "Hello.",
  "",
  "# Welcome",
  "title: Mine",
  "C: a: 1: 1: Hi.",
  "hint: a: b",
  "a\\: b",
];

const sizeOf = (name) => /_(\d+)x(\d+)/.exec(name)?.slice(1) ?? [];
const picturesOf = (names) =>
  Object.fromEntries(names.map((name) => [`images/${name}.svg`, picture(...sizeOf(name))]));

const coordinate = fc.integer({ min: -20, max: 110 });
const thing = fc.record({
  letter: fc.constantFrom("C", "c", "D", "d", "Clickable", "drag me"),
  name: fc.constantFrom(...NAMES),
  x: coordinate,
  y: coordinate,
  message: fc.constantFrom(...MESSAGES),
  target: fc.nat(),
  activated: fc.option(fc.nat(), { freq: 4 }),
  end: fc.constantFrom("", "", ":", ": ignored", "\n", " \r"),
  colon: fc.constantFrom(": ", ":", " :\t"),
});

function roomText(introduction, things) {
  const lines = things.map(
    ({ letter, name, x, y, message, target, activated, end, colon }, index) => {
      const earlier = (choice) => things[choice % index].name;
      if (index === 0) return `${letter < "a" ? "C" : "c"}: ${name}: ${x}: ${y}: First.`;
      const fields = [letter, name, x, y, ...(/^d/i.test(letter) ? [earlier(target)] : [])];
      const rest = activated === null ? [message || "Plain."] : [message, earlier(activated) + end];
      return [...fields, ...rest].join(colon);
    },
  );
  return ["wall", introduction, ...lines].join("\n");
}

/** Plays both, after the first frame, which the page never shows. */
function expectSamePlay(text, names, frames) {
  const drawsThenPrints = (log) => log.toSorted((a, b) => a[0].localeCompare(b[0]));
  const playOn = (game) => [
    game.setup,
    (game.frame(), frames.map((mouse) => drawsThenPrints(game.frame(...mouse)))),
  ];
  const strict = playOn(loadRoom(text));
  const reading = readFiles({ "a.room": text, ...picturesOf(names) });
  expect(reading.problems.filter(({ severity }) => severity === "error")).toEqual([]);
  const adventure = start(reading);
  expect(adventure.adventure).toBeInstanceOf(EscapeRoom);
  expect(playOn(adventure)).toEqual(strict);
}

test("a room that the strict loader accepts plays the same in Adventure", () => {
  const mouse = fc.tuple(
    fc.integer({ min: 0, max: 130 }),
    fc.integer({ min: 0, max: 130 }),
    fc.boolean(),
  );
  const things = fc.array(thing, { minLength: 1, maxLength: 7, size: "max" });
  fc.assert(
    fc.property(
      fc.constantFrom(...INTRODUCTIONS),
      things,
      fc.array(mouse, { minLength: 50, maxLength: 60 }),
      (introduction, things, frames) => {
        const text = roomText(introduction, things);
        fc.pre(!loadRoom(text).setup.some((line) => line.includes("WARNING")));
        expectSamePlay(text, ["wall", ...NAMES], frames);
      },
    ),
    { seed: 4, numRuns: 400 },
  );
});

const folder = join(__dirname, "../fixtures/traces");
const traces = readdirSync(folder)
  .filter((file) => file.endsWith(".json"))
  .map((file) => [file, JSON.parse(readFileSync(join(folder, file), "utf8"))])
  .filter(([, trace]) => !trace.setup.some((line) => line.includes("WARNING")));

test.each(traces)("so does %s", (_, { room, frames }) => {
  const mice = frames.map(({ mouse: [x, y, pressed] }) => [x, y, pressed === 1]);
  expectSamePlay(room, room.match(/\w+_\d+x\d+/g), mice);
});
