import { DIRECTIONS, PARTS_A_PIXEL } from "../../src/maze/grid";
import { homingFor } from "../../src/maze/homing";
import { Maze } from "../../src/maze/Maze";
import { Moods } from "../../src/maze/Moods";
import { inPanic, towards, waysOn, withoutBannedTurn } from "../../src/maze/steering";
import { chaseTarget, cornerOf } from "../../src/maze/targets";
import {
  BOARDS,
  CAP_MAN,
  feed,
  fromLevel,
  put,
  run,
  shelter,
  started,
  until,
} from "../support/mazes";

const board = BOARDS["cap-man"];
const { cells } = board;
const percent = (speed) => (speed / PARTS_A_PIXEL / 1.25) * 100;
const levels = (count) => Array.from({ length: count }, (_, index) => CAP_MAN.level(index + 1));
const states = (maze) => maze.pack.monsters.map(({ state }) => state);
const eat = (maze, count) => Array.from({ length: count }, () => feed(maze));

describe("the tables", () => {
  test.each([
    [[1], [80, 90, 75, 50, 40, 80, 85]],
    [
      [2, 4],
      [90, 95, 85, 55, 45, 90, 95],
    ],
    [
      [5, 20],
      [100, 100, 95, 60, 50, 100, 105],
    ],
    [
      [21, 300],
      [90, 90, 95, 95, 50, 100, 105],
    ],
  ])("speeds at levels %j", (numbers, speeds) => {
    for (const {
      heroSpeed,
      poweredHeroSpeed,
      monsters: [red],
      rage,
    } of numbers.map(CAP_MAN.level)) {
      const all = [
        heroSpeed,
        poweredHeroSpeed,
        red.speed,
        red.frightenedSpeed,
        red.tunnelSpeed,
        ...rage.map(({ speed }) => speed),
      ];
      expect(all.map((speed) => Math.round(percent(speed) * 1e6) / 1e6)).toEqual(speeds);
    }
  });

  test("fright, flashes, rage and bonus by level", () => {
    function flashesIn(level) {
      const moods = Object.assign(new Moods(level), { frightLeft: level.fright });
      let film = "";
      for (; moods.frightLeft > 0; moods.tick()) film += moods.isBlinking ? "w" : "b";
      return film.match(/w+/g)?.length ?? 0;
    }
    const row = (pick) => levels(20).map(pick).join(" ");
    expect(row(({ fright }) => fright / 60)).toBe("6 5 4 3 2 5 2 2 1 5 2 1 1 3 1 1 0 1 0 0");
    expect(row(flashesIn)).toBe("5 5 5 5 5 5 5 5 3 5 5 3 3 5 3 3 0 3 0 0");
    expect(row(({ rage }) => rage[0].dotsLeft)).toBe(
      "20 30 40 40 40 50 50 50 60 60 60 80 80 80 100 100 100 100 120 120",
    );
    expect(row(({ rage }) => rage[0].dotsLeft / rage[1].dotsLeft)).toMatch(/^[2 ]+$/);
    expect(levels(14).map(({ bonus }) => bonus.points)).toEqual([
      100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000,
    ]);
  });

  test.each([
    [1, [420, 1200, 420, 1200, 300, 1200, 300]],
    [4, [420, 1200, 420, 1200, 300, 61_980, 1]],
    [5, [300, 1200, 300, 1200, 300, 62_220, 1]],
  ])("scatter and chase at level %d, ending in a chase", (number, lengths) => {
    const moods = new Moods(CAP_MAN.level(number));
    const seen = [];
    for (let ticks = 1, total = 0; total < 100_000; ticks++, total++) {
      if (moods.tick() !== "switch") continue;
      seen.push(ticks);
      ticks = 0;
    }
    expect([seen, moods.isScatter]).toEqual([lengths, false]);
  });
});

describe("targeting", () => {
  const chase = {
    cells,
    hero: { x: 10, y: 20 },
    facing: "right",
    leader: { x: 6, y: 23 },
    self: { x: 1, y: 1 },
    index: 3,
    ticks: 0,
  };

  test.each([
    ["aggressive", {}, [10, 20]],
    ["ambush", {}, [14, 20]],
    ["ambush", { facing: "down" }, [10, 24]],
    ["ambush", { facing: "up" }, [6, 16]],
    ["pincer", {}, [18, 17]],
    ["pincer", { facing: "up" }, [10, 13]],
    ["pincer", { facing: "left", leader: { x: 26, y: 1 } }, [-10, 39]],
    ["shy", { self: { x: 18, y: 20 } }, [10, 20]],
    ["shy", { self: { x: 17, y: 23 } }, [0, 31]],
  ])("%s, %j", (nature, change, [x, y]) => {
    expect(chaseTarget(nature, { ...chase, ...change })).toEqual({ x, y });
  });

  test("the corners", () => {
    expect([0, 1, 2, 3].map((index) => Object.values(cornerOf(cells, index)))).toEqual([
      [25, -4],
      [2, -4],
      [27, 31],
      [0, 31],
    ]);
  });

  test("ties go up, left, down, right; the way back is never taken", () => {
    const cross = { x: 6, y: 5 };
    const pick = (heading, dx, dy) =>
      towards({ x: 6 + dx, y: 5 + dy }, cross, waysOn(cells, cross, heading));
    expect([
      pick("up", -3, -3),
      pick("left", -3, 3),
      pick("down", 3, 3),
      pick("right", -3, 0),
    ]).toEqual(["up", "left", "down", "up"]);
  });

  test("four cells allow no turn up", () => {
    const isBanned = (cell) => !withoutBannedTurn(board, cell, ["up", "left"]).includes("up");
    expect(cells.all.filter(isBanned).map(({ x, y }) => [x, y])).toEqual([
      [12, 11],
      [15, 11],
      [12, 23],
      [15, 23],
    ]);
  });

  test("in a fright, a closed direction gives way to the next one clockwise", () => {
    expect([0, 1, 2, 3].map((drawn) => inPanic(() => drawn, ["left", "right"]))).toEqual([
      "right",
      "left",
      "left",
      "right",
    ]);
  });

  test("eyes get home by the arcade's rule within 47 steps, never turning back", () => {
    const corridors = cells.distancesFrom(board.pen.porch);
    const lengths = cells.all
      .filter((cell) => corridors.has(cells.indexOf(cell)))
      .flatMap((start) =>
        DIRECTIONS.map((heading) => {
          let [cell, steps] = [start, 0];
          for (; cell.y !== 11 || (cell.x !== 13 && cell.x !== 14); steps++) {
            const next = homingFor(board)(cell, heading);
            expect(waysOn(cells, cell, heading)).toContain(next);
            [cell, heading] = [cells.beside(cell, next), next];
          }
          return steps;
        }),
      );
    expect(Math.max(...lengths)).toBeLessThanOrEqual(47);
  });

  test("in the first scatter each monster goes round the block in its corner", () => {
    const maze = shelter(
      started(
        fromLevel(
          { ...CAP_MAN, level: (number) => ({ ...CAP_MAN.level(number), schedule: [9999] }) },
          3,
        ),
      ),
    );
    run(maze, 900);
    const [red, pink, cyan, orange] = maze.pack.monsters.map(({ cell }) => cell);
    expect([
      red.x >= 21 && red.y <= 5,
      pink.x <= 6 && pink.y <= 5,
      cyan.x >= 15 && cyan.y >= 23,
      orange.x <= 12 && orange.y >= 23,
    ]).toEqual([true, true, true, true]);
  });
});

describe("play", () => {
  test("nobody moves until the opening pause is over, from the arcade's places", () => {
    const maze = new Maze(CAP_MAN, 1);
    run(maze, 239);
    const places = [maze.hero, ...maze.pack.monsters].map(({ place }) => [
      place.x - 0.5,
      place.y - 0.5,
    ]);
    expect([maze.phase, maze.dotsLeft, places]).toEqual([
      "ready",
      246,
      [
        [13.5, 23],
        [13.5, 11],
        [13.5, 14],
        [11.5, 14],
        [15.5, 14],
      ],
    ]);
  });

  test("the hero goes a pixel a tick, loses a tick to each dot, and halts at a wall", () => {
    const maze = started(CAP_MAN);
    expect(until(maze, () => maze.hero.x === 6 * 8 + 4)).toBe(60 + 8);
    run(maze, 20);
    expect([maze.hero.x, maze.score]).toEqual([6 * 8 + 4, 80]);
  });

  test("an early turn is remembered, and cuts the corner", () => {
    const maze = started(CAP_MAN);
    maze.food.clear();
    maze.steer("up");
    // Along the middle it would be 12 pixels to the corner and 24 beyond it.
    expect(until(maze, () => maze.hero.y === 20 * 8 + 4)).toBe(12 + 24 - 3);
    expect(maze.hero.x).toBe(12 * 8 + 4);
  });

  test("the tunnel wraps and slows only monsters; the door is shut to the hero", () => {
    const maze = shelter(started(CAP_MAN));
    put(maze.hero, 1, 14, "left");
    expect(until(maze, () => maze.hero.cell.x === 27)).toBe(13);
    const [red] = maze.pack.monsters;
    expect([4, 5, 22, 23].map((x) => percent(maze.pack.speedOf(put(red, x, 14))))).toEqual([
      40, 75, 75, 40,
    ]);

    const other = shelter(started(CAP_MAN));
    put(other.hero, 15, 11, "left");
    other.steer("down");
    run(other, 30);
    expect(other.hero.cell.y).toBe(11);
  });

  test("the pen opens by dots: 0, 30 and 60", () => {
    const maze = shelter(started(CAP_MAN));
    run(maze, 1);
    eat(maze, 29);
    expect(states(maze).slice(1)).toEqual([
      expect.not.stringMatching("waiting"),
      "waiting",
      "waiting",
    ]);
    eat(maze, 1);
    expect(states(maze).slice(2)).toEqual(["leaving", "waiting"]);
    eat(maze, 59);
    expect(states(maze)[3]).toBe("waiting");
    eat(maze, 1);
    expect(states(maze)[3]).toBe("leaving");
  });

  test("or after 4 s with no dot", () => {
    const maze = shelter(started(CAP_MAN));
    expect([2, 3].map((index) => until(maze, () => states(maze)[index] !== "waiting"))).toEqual([
      240, 240,
    ]);
  });

  function die(maze) {
    maze.graceLeft = 0;
    Object.assign(maze.hero, { x: maze.pack.monsters[0].x, y: maze.pack.monsters[0].y });
    until(maze, () => maze.phase === "dying");
    until(maze, () => ["playing", "over"].includes(maze.phase));
  }

  test("after a death it opens at 7 and 17, and rage waits for the last monster", () => {
    const maze = started(fromLevel(CAP_MAN, 3));
    die(maze);
    shelter(maze).dotsLeft = 40;
    const left = [];
    for (let dots = 1; dots <= 32; dots++) {
      const speed = percent(maze.pack.speedOf(maze.pack.monsters[0]));
      const before = states(maze).filter((state) => state === "waiting").length;
      feed(maze);
      if (states(maze).filter((state) => state === "waiting").length < before)
        left.push([dots, speed]);
    }
    expect(left).toEqual([
      [7, 85],
      [17, 85],
      [32, 85],
    ]);
    expect(percent(maze.pack.speedOf(maze.pack.monsters[0]))).toBe(95);
  });

  test("three deaths end the game, and eaten dots stay eaten", () => {
    const maze = started(CAP_MAN);
    run(maze, 40);
    const { dotsLeft } = maze;
    die(maze);
    expect([maze.lives, maze.dotsLeft, maze.hero.place]).toEqual([2, dotsLeft, { x: 14, y: 23.5 }]);
    die(maze);
    die(maze);
    expect([maze.phase, maze.lives]).toEqual(["over", 0]);
  });

  test("in a rage the first monster hunts during scatter", () => {
    const maze = shelter(started(CAP_MAN));
    const target = () => maze.pack.targetOf(maze.pack.monsters[0]);
    expect(target()).toEqual({ x: 25, y: -4 });
    maze.dotsLeft = 20;
    expect(target()).toEqual({ x: 1, y: 29 });
  });

  test("a pellet turns monsters round at the next cell, frightens the penned, and stops the clock", () => {
    const maze = shelter(started(CAP_MAN));
    const [red] = maze.pack.monsters;
    run(maze, 6);
    feed(maze, "power");
    const { ticks } = maze.pack.moods;
    expect([
      red.heading,
      maze.score,
      maze.pack.monsters.every(({ isFrightened }) => isFrightened),
    ]).toEqual(["left", 50, true]);
    until(maze, () => red.heading !== "left");
    expect([red.heading, red.cell, maze.pack.moods.ticks]).toEqual([
      "right",
      { x: 12, y: 11 },
      ticks,
    ]);
  });

  test("with no fright left in the tables they only turn round", () => {
    const maze = shelter(started(fromLevel(CAP_MAN, 19)));
    const [red] = maze.pack.monsters;
    feed(maze, "power");
    expect(red.isFrightened).toBe(false);
    until(maze, () => red.heading === "right", 20);
  });

  function catchOne(maze, monster) {
    const { score } = maze;
    maze.food.delete(cells.indexOf(monster.cell));
    Object.assign(maze.hero, { x: monster.x, y: monster.y });
    maze.tick();
    put(maze.hero, 1, 29, "left");
    const points = maze.score - score;
    until(maze, () => maze.phase === "playing");
    return points;
  }

  test("catches double, a second pellet starts timer and points afresh, and the last catch ends the fright", () => {
    const maze = shelter(started(fromLevel(CAP_MAN, 3)));
    run(maze, 400);
    feed(maze, "power");
    const [red, ...others] = maze.pack.monsters;
    expect(catchOne(maze, red)).toBe(200);
    until(maze, () => red.state === "leaving");
    expect([red.isFrightened, others[0].isFrightened]).toEqual([false, true]);
    until(maze, () => red.state === "roaming");
    feed(maze, "power");
    expect(maze.pack.moods.frightLeft).toBe(4 * 60 - 1);
    expect(maze.pack.monsters.map((monster) => catchOne(maze, monster))).toEqual([
      200, 400, 800, 1600,
    ]);
    run(maze, 1);
    expect(maze.pack.moods.frightLeft).toBe(0);
  });

  test("a bonus comes after 70 and 170 dots, and stays 9 to 10 s", () => {
    const maze = shelter(started(CAP_MAN));
    eat(maze, 69);
    expect(maze.bonusLeft).toBe(0);
    eat(maze, 1);
    expect(Math.abs(until(maze, () => maze.bonusLeft === 0) - 570)).toBeLessThanOrEqual(30);
    eat(maze, 100);
    put(maze.hero, 15, 17, "left");
    expect([run(maze, 20), maze.score]).toEqual([["bonus"], 1800]);
  });

  test("there is one extra life, at 10,000", () => {
    const maze = shelter(started(CAP_MAN));
    const livesAfter = (score) => (feed(Object.assign(maze, { score })), maze.lives);
    expect([9980, 9990, 10_000, 19_990].map(livesAfter)).toEqual([3, 4, 4, 4]);
  });
});
