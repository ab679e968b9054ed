import { readFileSync } from "node:fs";
import { join } from "node:path";
import { check, summarise } from "../../src/solver/check";
import { start } from "../support/adventure";
import { root } from "../support/files";
import { picture, readRooms } from "../support/games";

const manual = readFileSync(join(root, "docs/recipes.md"), "utf8");
const recipes = [...manual.matchAll(/^## (.*)[^]*?```text\n([^]*?)\n```/gm)].map(
  ([, title, text]) => [title, text.split("\n")],
);
const pictures = Object.fromEntries(
  ["lampLit", "switchUp", "sun", "moon", "star"].map((name) => [`images/${name}.svg`, picture()]),
);

/** For each recipe: the fewest moves, a play that wins at its last move and no sooner, and what the last few say. */
const PLAYS = {
  "Two things, in any order": [
    3,
    "valve valve lever door",
    ["The lever clanks down.", "A door slides open.", "You are out."],
  ],
  "A switch": [
    2,
    "switch switch door switch door",
    ["The door has no power.", "Click.", "It slides open."],
  ],
  "Switches in a pattern": [
    2,
    "middleSwitch leftSwitch rightSwitch middleSwitch",
    ["Click.", "The gate rises."],
  ],
  "The third cupboard": [
    4,
    "blue blue red green prize",
    ["You open the green cupboard.", "Something falls out.", "Yours!"],
  ],
  "Up and down": [
    3,
    "down up up up up gate down gate",
    ["This is the top.", "A brick wall.", "The lift sinks.", "Daylight!"],
  ],
  "A lock of dials": [
    3,
    "secondDial secondDial firstDial firstDial secondDial secondDial",
    ["The lock springs open."],
  ],
  "Buttons in order": [
    3,
    "green blue red green green red blue",
    ["Buzz.", "Buzz.", "Beep.", "Beep.", "Beep.", "Beep.", "The hatch opens."],
  ],
  "Swapping into order": [
    3,
    "leftPair leftPair rightPair leftPair rightPair",
    ["The shelf swings aside."],
  ],
  "Lights Out": [2, "lampB lampA lampB lampC", ["All is dark, and a bolt slides back."]],
  "Sorting into groups": [
    3,
    "whale>fish whale>mammals shark>fish bat>mammals",
    ["Not there.", "Yes.", "Yes.", "Yes.", "All sorted!"],
  ],
  "One tool, many uses": [
    3,
    "knife 0>rope crate 0>crate",
    ["It parts.", "It is taped shut.", "You slit the tape."],
  ],
  "A reply to the wrong item": [
    2,
    "spoon hammer door key 0 0>door 1>door door 2>door",
    [
      "Locked.",
      "Taken: key.",
      'It says "Hotel Splendide".',
      "That does not fit the keyhole.",
      "It only dents.",
      "You could try the key.",
      "It turns.",
    ],
  ],
};

test("every recipe has its play", () => {
  expect(recipes.map(([title]) => title)).toEqual(Object.keys(PLAYS));
});

test.each(recipes)("%s is proved, and plays as the manual says", (title, lines) => {
  const [fewest, gestures, lastWords] = PLAYS[title];
  const reading = readRooms(lines, pictures);
  const result = check(reading);
  expect([result.problems, summarise(result)]).toEqual([
    [],
    `Can be won in ${fewest} moves, no dead ends.`,
  ]);

  const game = start(reading);
  /** A name is a thing in the room, and a number a slot of the inventory. */
  function pointOf(word) {
    const thing = reading.game.things.find(({ name }) => name === word);
    return thing === undefined ? [44 + 88 * Number(word), 636] : [thing.x + 25, thing.y + 25];
  }
  const said = gestures.split(" ").flatMap((gesture) => {
    expect(game.session.isWon).toBe(false);
    return game.drag(...gesture.split(">").map(pointOf));
  });
  expect([game.session.isWon, said.slice(-lastWords.length)]).toEqual([true, lastWords]);
});
