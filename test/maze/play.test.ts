import { botDirection } from "../../scripts/bench/mazeBot";
import { capManRules } from "../../src/maze/capManRules";
import { DIRECTIONS } from "../../src/maze/grid";
import { Maze } from "../../src/maze/Maze";
import { seededRandom } from "../../src/maze/random";
import { readBoard } from "../../src/maze/readBoard";
import { Runner } from "../../src/maze/Runner";
import { theseusRules } from "../../src/maze/theseusRules";
import { BOARDS, CAP_MAN, fromLevel, started, THESEUS } from "../support/mazes";

const GAMES = [
  ["Cap-Man", CAP_MAN],
  ["Theseus", THESEUS],
];

describe.each(GAMES)("%s", (_, rules) => {
  test("is the same game at 30, 60 and 144 Hz", () => {
    const [slow, ...others] = [30, 60, 144].map((rate) => {
      const random = seededRandom(3);
      const turns = Array.from({ length: 200 }, (_, index) => [
        DIRECTIONS[random(4)],
        index * 300 + random(300),
      ]);
      const runner = new Runner(new Maze(rules, 7));
      const story = [];
      for (let frame = 0; frame <= 60 * rate; frame++) {
        const now = (frame * 1000) / rate;
        while (turns[0]?.[1] <= now) runner.steer(...turns.shift());
        runner.advanceTo(now, (event) => story.push([runner.maze.ticks, event]));
      }
      const { ticks, score, hero, pack } = runner.maze;
      return { story, ticks, score, places: [hero, ...pack.monsters].map(({ place }) => place) };
    });
    expect([slow.ticks, slow.story.length > 30]).toEqual([3600, true]);
    expect(others).toEqual([slow, slow]);
  });

  test.each([1, 2, 3])("a simple bot clears the first level, with seed %d", (seed) => {
    const maze = new Maze(rules, seed);
    while (!["cleared", "over"].includes(maze.phase) && maze.ticks < 60 * 600) {
      if (maze.phase === "playing" && maze.ticks % 3 === 0) maze.steer(botDirection(maze));
      maze.tick();
    }
    expect([maze.phase, maze.dotsLeft]).toEqual(["cleared", 0]);
  });
});

test("a pause, or a long gap between frames, plays no hidden time", () => {
  const runner = new Runner(started(THESEUS));
  const ticksAt = (time) => (runner.advanceTo(time, () => {}), runner.maze.ticks);
  expect([ticksAt(0), ticksAt(100), ticksAt(60_000)]).toEqual([0, 6, 21]);
  runner.pause();
  expect([ticksAt(60_200), ticksAt(60_300)]).toEqual([21, 27]);
});

/** Plays at random, with pellets handed out, and returns every breach of the basic rules. */
function breachesIn(rules, seed, ticks) {
  const random = seededRandom(seed);
  const maze = new Maze({ ...rules, lives: 1e6 }, seed);
  const breaches = new Set();
  const counts = { catch: 0, hit: 0 };
  const [stillFor, eyesFor] = [new Map(), new Map()];
  const count = (map, actor, isSo) =>
    map.set(actor, isSo ? (map.get(actor) ?? 0) + 1 : 0).get(actor);

  while (maze.ticks < ticks && maze.phase !== "won") {
    if (random(12) === 0) maze.steer(DIRECTIONS[random(4)]);
    if (random(700) === 0 && maze.phase === "playing") maze.pack.frighten();
    const { hero, pack, phase, graceLeft } = maze;
    const { cells, floor } = maze.level.board;
    const before = new Map(
      [hero, ...pack.monsters].map((actor) => [
        actor,
        { x: actor.x, y: actor.y, cell: cells.indexOf(actor.cell), isEyes: actor.isEyes },
      ]),
    );
    const events = maze.tick();
    for (const event of events) counts[event]++;
    if (phase !== "playing") continue;

    if (!cells.isOpen(hero.cell)) breaches.add("the hero is in a wall");
    for (const monster of pack.monsters) {
      const [was, cell] = [before.get(monster), cells.indexOf(monster.cell)];
      if (!floor.has(cell)) breaches.add("a monster is in a wall");
      if (monster.state === "roaming" && !cells.isOpen(monster.cell))
        breaches.add("a monster strays into the door");
      const isStill = monster.state !== "waiting" && was.x === monster.x && was.y === monster.y;
      if (count(stillFor, monster, isStill && maze.phase === "playing") > 3)
        breaches.add("a monster sticks");
      if (count(eyesFor, monster, monster.isEyes) > 60 * 8) breaches.add("eyes are lost");
      const heroCell = cells.indexOf(hero.cell);
      const meets = cell === heroCell || (cell === before.get(hero).cell && was.cell === heroCell);
      const isSettled =
        graceLeft > 0 ||
        was.isEyes ||
        monster.isEyes ||
        maze.phase !== "playing" ||
        events.includes("hit");
      if (meets && !isSettled) breaches.add("hero and monster pass through each other");
    }
  }
  return { breaches: [...breaches], ...counts };
}

test.each([
  ["Cap-Man", CAP_MAN],
  ["Cap-Man at level 5", fromLevel(CAP_MAN, 5)],
  ["Cap-Man on another board", capManRules(BOARDS.hydra)],
  ["the Minotaur", THESEUS],
  ["the Hydra", fromLevel(THESEUS, 2)],
  ["the Fleece", fromLevel(THESEUS, 3)],
])(
  "in long random play of %s nobody enters a wall, passes through, sticks or stays eyes",
  (_, rules) => {
    const result = breachesIn(rules, Number(process.env.SEED ?? 6), 40_000);
    expect(result.breaches).toEqual([]);
    expect(Math.min(result.catch, result.hit)).toBeGreaterThan(0);
  },
);

test("nor on any random board that the reader accepts", () => {
  const random = seededRandom(Number(process.env.SEED ?? 6));
  for (let played = 0; played < 40;) {
    const rows = Array.from({ length: 9 }, (_, y) =>
      Array.from({ length: 10 }, (_, x) => (y % 8 && x % 9 ? "011133"[random(6)] : "0")),
    );
    const pen = [
      ["050", "030", "000"],
      ["0550", "0330", "0330", "0000"],
      ["00500", "03330", "00000"],
    ][random(3)];
    pen.forEach((row, y) => rows[3 + y].splice(3, row.length, ...row));
    if (random(2)) rows[1][0] = rows[1][9] = "4";
    const board = readBoard(
      [`start: row 7, column ${1 + random(4) / 2}`, ...rows.map((row) => row.join(""))].join("\n"),
    );
    if (Array.isArray(board)) continue;
    const rules = played++ % 2 ? capManRules(board) : fromLevel(theseusRules([board]), 2);
    expect(breachesIn(rules, played, 2500).breaches).toEqual([]);
  }
});
