import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readGameFrom } from "../../src/cli/readGame";
import { check, summarise } from "../../src/solver/check";
import { start } from "../support/adventure";
import { cli, scratch } from "../support/files";

let parent, printed, reading;
beforeAll(() => {
  parent = scratch();
  printed = cli(["new", "--class", "year 7"], parent).stdout;
  reading = readGameFrom(join(parent, "year 7"));
});

test("it leads to play, check and a SCORM export", () => {
  expect(printed.match(/escape-room .*/g)).toEqual([
    'escape-room play --watch "year 7"',
    'escape-room check "year 7"',
    'escape-room export --scorm "year 7"',
  ]);
});

test("it is proved with no warning", () => {
  const result = check(reading);
  expect(result.problems).toEqual([]);
  expect(summarise(result)).toMatch(/^Can be won in 12 moves, no dead ends/);
});

test("each new folder has an id of its own", () => {
  cli(["new", "--class", "year 8"], parent);
  const ids = [reading.game.id, readGameFrom(join(parent, "year 8")).game.id];
  expect(new Set(ids.filter(Boolean)).size).toBe(2);
});

test.each([
  ["alone", []],
  ["together", [1, 2]],
])("clicks on what the pictures show reach the ending %s", (ending, options) => {
  const game = start(reading);
  const perform = (command) => game.session.perform({ commands: [command], aside: [] });
  function open(x, y) {
    game.click(x, y);
    return game.host.panels.pop().data.id;
  }
  const solve = (x, y) => perform({ do: "solve", thing: open(x, y) });

  expect(game.click(444, 430)).toEqual([expect.stringContaining("The drawer is locked")]);
  solve(290, 200);
  solve(540, 230);
  game.click(444, 430);
  game.click(570, 318);
  expect(game.carried()).toEqual(["letter", "key"]);
  game.click(20, 20);
  game.click(900, 300);

  solve(400, 170);
  solve(710, 136);
  expect(game.click(170, 300)).toContainEqual(expect.stringContaining("stays shut"));
  solve(790, 280);
  game.click(170, 300);

  for (const option of options) perform({ do: "say", thing: open(870, 320), option });
  solve(550, 310);
  game.click(550, 310);
  expect(game.session.scene.ending).toBe(ending);
});

test("the music loops with no click and no gap", () => {
  const wav = readFileSync(join(parent, "year 7/sounds/waltz.wav")).subarray(44);
  const samples = Array.from({ length: wav.length / 2 }, (_, index) => wav.readInt16LE(2 * index));
  const end = samples.slice(-400);
  const steepest = Math.max(...end.slice(1).map((sample, index) => Math.abs(sample - end[index])));
  expect(Math.max(...end)).toBeGreaterThan(500);
  expect(Math.abs(samples[0] - end.at(-1))).toBeLessThanOrEqual(steepest);
});
