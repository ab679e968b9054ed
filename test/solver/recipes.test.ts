import { readFileSync } from "node:fs";
import { join } from "node:path";
import { carryOut } from "../../src/adventure/play/intent";
import { check, summarise } from "../../src/solver/check";
import { start } from "../support/adventure";
import { root } from "../support/files";
import { picture, readRooms } from "../support/games";

const manual = readFileSync(join(root, "docs/recipes.md"), "utf8");
/** Each block of a recipe is a room. Those after the first are named in a comment. */
const recipes = new Map(
  manual
    .split(/^### /m)
    .slice(1)
    .map((section) => [
      section.split("\n")[0],
      Object.fromEntries(
        [...section.matchAll(/```text\n(?:# (\w+)\.room\n)?([^]*?)\n```/g)].map(
          ([, name = "start", text]) => [name, text.split("\n")],
        ),
      ),
    ]),
);
const files = {
  ...Object.fromEntries(
    ["lampLit", "switchUp", "sun", "moon", "star"].map((name) => [`images/${name}.svg`, picture()]),
  ),
  "images/openDrawer.svg": picture(400, 300),
  "sounds/waltz.wav": readFileSync(join(root, "assets/class-game/sounds/waltz.wav")),
};
const read = (title) => readRooms(recipes.get(title), files);

/**
 * For each recipe: the fewest moves, a play that wins at its last move and no sooner, and what the last few say.
 * In a play, `a>b` drags, `a!` opens a panel and solves it, and `a:1` opens one and picks that option.
 */
const PLAYS = {
  "A typed answer": [1, "map map!", ["Right!"]],
  "Multiple choice": [1, "globe globe!", ["Right!"]],
  "A reply to a wrong answer": [1, "board board!", ["Right!"]],
  "Matching pairs": [1, "chart chart!", ["All matched!"]],
  "Sorting into groups": [1, "tank tank!", ["All sorted!"]],
  "Putting in order": [1, "poster poster!", ["It flies away."]],
  "A lock of dials": [2, "padlock! casket!", ["There is a casket inside.", "It springs open."]],
  "A conversation": [
    3,
    "guard:2 guard:0 guard:2 guard:1 apple guard:1 guard:2",
    ["Not while I am this hungry.", "Some fruit.", "Taken: apple.", "Off you go, then."],
  ],
  "An invisible place": [
    1,
    "301,250 300,251 300,250",
    ["It slides out, and the wall swings open."],
  ],
  "A close-up with things in it": [
    4,
    "key door drawer key 20,20 0>door",
    ["The drawer slides open.", "Taken: key.", "It turns."],
  ],
  "Looking at a carried item": [1, "letter 0 safe!", ["It opens."]],
  "Music from room to room": [3, "door stairs hatch", ["In cellar.", "Daylight!"]],
  "Several endings": [1, "gold boat", ["You row away, low in the water."]],
  "A time limit": [1, "door", ["Just in time."]],
  "One tool, many uses": [
    3,
    "knife 0>rope crate 0>crate",
    ["It parts.", "It is taped shut.", "You slit the tape."],
  ],
  "Joining two items": [
    3,
    "battery emptyTorch tunnel 0>1 0>tunnel",
    ["It is too dark.", "It lights up.", "Taken: torch.", "You find the way out."],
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
};

/** Returns the game, and what was said. Fails if it is won before the last gesture. */
function play(reading, gestures) {
  const game = start(reading);
  const named = (word) => reading.game.things.find(({ name }) => name === word);
  /** A name is a thing in the room, a number a slot of the inventory, and two numbers a point. */
  function pointOf(word) {
    if (word.includes(",")) return word.split(",").map(Number);
    const thing = named(word);
    return thing === undefined ? [44 + 88 * Number(word), 636] : [thing.x + 25, thing.y + 25];
  }
  const said = gestures.split(" ").flatMap((gesture) => {
    expect(game.session.isWon).toBe(false);
    const [path, option] = gesture.split(/[!:]/);
    const printed = game.drag(...path.split(">").map(pointOf));
    if (option === undefined) return printed;
    const thing = named(path).id;
    expect(game.host.panels.pop().data.id).toBe(thing);
    const command = option ? { do: "say", thing, option: Number(option) } : { do: "solve", thing };
    game.session.perform({ commands: [command], aside: [] });
    return [...printed, ...game.drag([0, 0])];
  });
  return { game, said };
}

test("every recipe has its play", () => {
  expect([...recipes.keys()]).toEqual(Object.keys(PLAYS));
});

test.each([...recipes.keys()])("%s is proved, and plays as the manual says", (title) => {
  const [fewest, gestures, lastWords] = PLAYS[title];
  const reading = read(title);
  const result = check(reading);
  expect(result.problems).toEqual([]);
  expect(summarise(result)).toMatch(new RegExp(`^Can be won in ${fewest} moves?, no dead ends`));

  const { game, said } = play(reading, gestures);
  expect([game.session.isWon, said.slice(-lastWords.length)]).toEqual([true, lastWords]);
});

/** A piece as the recipe writes it. */
const written = ({ text, picture }) => (picture ? `[${text}]` : text);

test.each([
  ["A typed answer", [["Spain"], ["Kingdom of Spain"]], []],
  ["Multiple choice", [["Canberra"], ["Sydney"], ["Melbourne"]], []],
  ["A reply to a wrong answer", [["3/4"], ["0.75"]], []],
  [
    "Matching pairs",
    [
      ["[sun]", "star"],
      ["[moon]", "satellite"],
      ["Mars", "planet"],
    ],
    ["comet"],
  ],
  [
    "Sorting into groups",
    [
      ["Mammals", "whale", "seal"],
      ["Fish", "shark", "eel"],
    ],
    [],
  ],
  ["Putting in order", [["egg"], ["caterpillar"], ["chrysalis"], ["butterfly"]], []],
  ["A lock of dials", [["[moon]"], ["[sun]"], ["[moon]"]], ["[star]"]],
])("%s gives its panel the pieces that it seems to", (title, parts, extras) => {
  const { puzzle } = read(title).game.things.at(-1);
  expect([
    puzzle.parts.map(({ piece, partners }) => [piece, ...partners].map(written)),
    puzzle.extras.map(written),
  ]).toEqual([parts, extras]);
});

test("the reply to a wrong answer is the author's", () => {
  const [board] = read("A reply to a wrong answer").game.things;
  expect(board.wrong).toBe("Write both as quarters first.");
});

test("a click on the carried letter shows its paragraphs", () => {
  const { session } = play(read("Looking at a carried item"), "letter").game;
  const { lookedAt } = session.attempt((move) => carryOut(move, { thing: 0 }));
  expect(lookedAt.closeUp.paragraphs).toEqual([
    "Dear Sam,",
    "The safe opens with the number of hours in a week.",
  ]);
});

test("the music goes on in the hall, and stops in the cellar", () => {
  const { rooms } = read("Music from room to room").game;
  expect(rooms.map(({ music }) => music)).toEqual(["waltz", "waltz", null]);
});

test.each([
  ["boat", "poor"],
  ["gold boat", "rich"],
])("%s ends %s", (gestures, ending) => {
  expect(play(read("Several endings"), gestures).game.session.scene.ending).toBe(ending);
});

test("the time limit stops the game after 20 minutes", () => {
  expect(read("A time limit").game.time).toEqual({ seconds: 1200, stops: true });
});
