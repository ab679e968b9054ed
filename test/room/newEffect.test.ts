// One more entry in the table of effects is all that a new effect needs.
import { offerAfter } from "../../src/project/offers";
import { Field } from "../../src/room/text/Field";
import { parseLine } from "../../src/room/text/lines";
import { spansOf } from "../../src/room/text/spans";
import { Rulebook } from "../../src/rules/Rulebook";
import { step } from "../../src/rules/step";
import { check, summarise } from "../../src/solver/check";
import { Adviser } from "../../src/solver/hint";
import { worded } from "../../src/words/Phrase";
import { readRooms } from "../support/games";

jest.mock("../../src/room/game/effects", () => {
  const actual = jest.requireActual("../../src/room/game/effects");
  actual.EFFECTS.toggle = {
    form: "toggle {thing}",
    example: "toggle lamp",
    summary: "Shows a hidden thing, and hides any other.",
    isOnce: false,
    does: (id) => ({ of: "place", id, to: (place) => (place === 0 ? 1 : 0) }),
  };
  actual.VERBS.push("toggle");
  return actual;
});

const LINE = "C: switch: 1: 1: Click: Toggle  lamp";
const { game, said, sources } = readRooms([LINE, "S: lamp: 100: 1"]);

test("it is read, and played", () => {
  expect([said, game.things[0].message]).toEqual([[], "Click"]);
  const book = new Rulebook(game);
  const press = (state) => step(book, state, { do: "press", under: [0] }).state;
  const states = [book.start, press(book.start), press(press(book.start))];
  expect(states.map((state) => book.placeOf(state, 1))).toEqual([1, 0, 1]);
});

test("it is proved, and hinted at", () => {
  const reading = readRooms([LINE, "c: lamp: 100: 1: Lit.: !win"]);
  expect(summarise(check(reading))).toBe("Can be won in 2 moves, no dead ends.");
  const start = { state: new Rulebook(reading.game).start, places: new Map(), solved: [] };
  expect(worded(new Adviser(reading.game).advise([start]).stages.at(-1).text)).toBe(
    "Click “switch”.",
  );
});

test("a mistake in it is explained", () => {
  expect(readRooms(["C: switch: 1: 1: Click.: toggle lmap", "S: lamp: 100: 1"]).said).toEqual([
    expect.stringContaining('"lmap" is not a thing in this room. Did you mean "lamp"?'),
  ]);
});

test("the editor colours it, and offers it and its operand", () => {
  const { role, field } = spansOf(parseLine(3, Field.of(LINE)), sources[0].names).at(-1);
  expect([role, field.text]).toEqual(["thing", "lamp"]);
  const vocabulary = { known: sources[0].names, namesFor: (role) => [{ label: `any ${role}` }] };
  const offered = (typed) => offerAfter(typed, false, vocabulary).names.map(({ label }) => label);
  expect(offered("C: a: 1: 1: Hi.: tog")).toContain("toggle ");
  expect(offered("C: a: 1: 1: Hi.: toggle ")).toEqual(["any thing"]);
});
