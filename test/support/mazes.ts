import { readFileSync } from "node:fs";
import { join } from "node:path";
import { capManRules } from "../../src/maze/capManRules";
import { middleOf } from "../../src/maze/grid";
import { Maze } from "../../src/maze/Maze";
import { soundBoard } from "../../src/maze/readBoard";
import { theseusRules } from "../../src/maze/theseusRules";
import { root } from "./files";

export const boardText = (name) => readFileSync(join(root, "mazes", `${name}.maze`), "utf8");
export const BOARDS = Object.fromEntries(
  ["cap-man", "minotaur", "hydra", "fleece"].map((name) => [name, soundBoard(boardText(name))]),
);
export const CAP_MAN = capManRules(BOARDS["cap-man"]);
export const THESEUS = theseusRules([BOARDS.minotaur, BOARDS.hydra, BOARDS.fleece]);

/** The same rules, with play starting at a later level. */
export const fromLevel = (rules, first) => ({
  ...rules,
  level: (number) => rules.level(number + first - 1),
});

/** A game whose opening pause is over. */
export function started(rules, seed = 1) {
  const maze = new Maze(rules, seed);
  while (maze.phase !== "playing") maze.tick();
  return maze;
}

/** Plays some ticks, and returns what happened in them. */
export const run = (maze, ticks) => Array.from({ length: ticks }, () => maze.tick()).flat();

/** Plays until something is so, and returns how many ticks that took. */
export function until(maze, isSo, most = 20_000) {
  for (let ticks = 0; ticks <= most; ticks++, maze.tick()) if (isSo()) return ticks;
  throw new Error(`${isSo} never happens`);
}

export function put(actor, x, y, heading = actor.heading) {
  return Object.assign(actor, middleOf({ x, y }), { heading });
}

/** A corner where the hero stands still, and nothing harms him. */
export function shelter(maze) {
  maze.food.delete(maze.level.board.cells.indexOf({ x: 1, y: 29 }));
  put(maze.hero, 1, 29, "left");
  maze.graceLeft = Infinity;
  return maze;
}

/** Lays food where the hero stands against a wall, and has him eat it. */
export function feed(maze, food = "dot") {
  const index = maze.level.board.cells.indexOf(maze.hero.cell);
  maze.food.set(index, food);
  until(maze, () => {
    Object.assign(maze.hero, middleOf(maze.hero.cell), { credit: 5039 });
    return !maze.food.has(index);
  });
}
