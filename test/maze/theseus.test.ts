import { DIRECTIONS } from "../../src/maze/grid";
import { seededRandom } from "../../src/maze/random";
import { chaseTarget } from "../../src/maze/targets";
import {
  BOARDS,
  feed,
  fromLevel,
  put,
  run,
  shelter,
  started,
  THESEUS,
  until,
} from "../support/mazes";

test("monsters leave 800 ms apart", () => {
  const maze = shelter(started(THESEUS));
  expect(
    maze.pack.monsters.map((monster) => until(maze, () => monster.state !== "waiting")),
  ).toEqual([1, 48, 48, 48]);
});

test.each([1, 2, 3])(
  "in level %d they take 250, 300, 350 and 400 ms a cell, frightened or not",
  (level) => {
    const maze = started(fromLevel(THESEUS, level));
    maze.graceLeft = Infinity;
    until(maze, () => maze.pack.monsters.every(({ state }) => state === "roaming"));
    maze.pack.frighten();
    const pixels = [0, 0, 0, 0];
    for (let tick = 0; tick < 2520; tick++) {
      const before = maze.pack.monsters.map(({ x, y }) => [x, y]);
      maze.pack.tick(() => true);
      maze.pack.monsters.forEach(
        ({ x, y }, index) =>
          (pixels[index] += Number(x !== before[index][0] || y !== before[index][1])),
      );
    }
    expect(pixels.map((count) => 42_000 / (count / 8))).toEqual([250, 300, 350, 400]);
  },
);

test("a coin is 10, and Ariadne 20 and 10 s of fright, from the latest", () => {
  const maze = shelter(started(THESEUS));
  feed(maze);
  feed(maze, "power");
  run(maze, 300);
  feed(maze, "power");
  expect([maze.score, 1 + until(maze, () => !maze.pack.monsters[0].isFrightened)]).toEqual([
    50, 600,
  ]);
});

test("a caught monster is 200, and goes back to the pen without disturbing the others", () => {
  const [plain, eventful] = [1, 2].map(() => {
    const maze = shelter(started(THESEUS));
    run(maze, 600);
    feed(maze, "power");
    return maze;
  });
  const [caught] = eventful.pack.monsters;
  eventful.food.clear();
  Object.assign(eventful.hero, { x: caught.x, y: caught.y });
  eventful.tick();
  put(eventful.hero, 1, 29, "left");
  const ticks = 1 + until(eventful, () => caught.state === "leaving");
  run(plain, ticks);
  const others = (maze) =>
    maze.pack.monsters.slice(1).map(({ place, isFrightened }) => [place, isFrightened]);
  expect([eventful.score, caught.cell.y, caught.isFrightened]).toEqual([220, 14, false]);
  expect(others(eventful)).toEqual(others(plain));
});

test("a hit costs a life, with 0.4 s of grace, and the third ends the game", () => {
  const maze = shelter(started(THESEUS));
  run(maze, 300);
  maze.graceLeft = 0;
  const graces = [1, 2, 3].map(() => {
    const { x, y } = maze.pack.monsters[3];
    Object.assign(maze.hero, { x, y });
    expect(maze.tick()).toContain("hit");
    put(maze.hero, 1, 29, "left");
    return until(maze, () => maze.graceLeft === 0);
  });
  expect([graces, run(maze, 90)]).toEqual([[25, 25, 0], ["over"]]);
});

/** Steers at random until the first hit, then touches nothing. Does that monster strike again? */
function isHitTwice(level, seed) {
  const maze = started(fromLevel(THESEUS, level), seed);
  const random = seededRandom(seed, 9);
  const distance = ({ x, y }) => Math.hypot(x - maze.hero.x, y - maze.hero.y);
  const nearest = () => maze.pack.monsters.toSorted((a, b) => distance(a) - distance(b))[0];
  until(maze, () => {
    if (maze.lives === 3 && random(20) === 0) maze.steer(DIRECTIONS[random(4)]);
    return maze.lives < 3;
  });
  const first = nearest();
  for (let tick = 0; tick < 120 && maze.lives === 2; tick++) maze.tick();
  return maze.lives < 2 && nearest() === first;
}

test.each([1, 2, 3])(
  "in 60 random games of level %d, no monster takes two lives in 2 s",
  (level) => {
    const seeds = Array.from({ length: 60 }, (_, index) => index + 1);
    expect(seeds.filter((seed) => isHitTwice(level, seed))).toEqual([]);
  },
);

test("the last coin clears a level, with Ariadne left; the third level wins", () => {
  const maze = started(THESEUS);
  const events = [1, 2, 3].flatMap(() => {
    maze.dotsLeft = 1;
    until(maze, () => maze.phase === "cleared");
    return run(maze, 90);
  });
  expect([events, maze.phase, maze.level.board]).toEqual([
    ["level", "level", "won"],
    "won",
    BOARDS.fleece,
  ]);
});

test("monsters wander in the first level; later they scatter, then chase by four natures", () => {
  const targets = ({ pack }) => pack.monsters.map((monster) => pack.targetOf(monster));
  expect(targets(started(THESEUS))).toEqual([null, null, null, null]);
  const maze = shelter(started(fromLevel(THESEUS, 2)));
  expect(targets(maze)[1]).toEqual({ x: 2, y: -4 });
  run(maze, 420);
  expect(targets(maze)).toEqual([{ x: 1, y: 29 }, { x: -3, y: 29 }, { x: 27, y: 31 }, null]);
});

test("a patrol goes round the corners, until the hero is within six cells", () => {
  const chase = { cells: BOARDS.hydra.cells, hero: { x: 10, y: 10 }, self: { x: 17, y: 10 } };
  const corners = [0, 720, 1440, 2160].map((ticks) => chaseTarget("patrol", { ...chase, ticks }));
  expect(corners.map(({ x, y }) => [x, y])).toEqual([
    [27, 31],
    [0, 31],
    [2, -4],
    [25, -4],
  ]);
  expect(chaseTarget("patrol", { ...chase, self: { x: 16, y: 10 }, ticks: 0 })).toEqual(chase.hero);
});
