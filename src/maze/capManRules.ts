// The 1980 arcade's figures, as The Pac-Man Dossier gives them. docs/mazes.md lists the departures.
import type { Board } from "./board";
import { entryFor, ticksIn } from "./grid";
import { type Level, pixelsATick, type Rules } from "./rules";

const percent = (speed: number): number => pixelsATick((1.25 * speed) / 100);

/** Per cent. `rage` is the first of two stages; the second is 5 more. */
const SPEEDS = [
  { from: 1, hero: 80, powered: 90, monster: 75, frightened: 50, tunnel: 40, rage: 80 },
  { from: 2, hero: 90, powered: 95, monster: 85, frightened: 55, tunnel: 45, rage: 90 },
  { from: 5, hero: 100, powered: 100, monster: 95, frightened: 60, tunnel: 50, rage: 100 },
  { from: 21, hero: 90, powered: 90, monster: 95, frightened: 95, tunnel: 50, rage: 100 },
];
const SCHEDULES = [
  { from: 1, seconds: [7, 20, 7, 20, 5, 20, 5] },
  { from: 2, seconds: [7, 20, 7, 20, 5, 1033, 1 / 60] },
  { from: 5, seconds: [5, 20, 5, 20, 5, 1037, 1 / 60] },
];
const RELEASES = [
  { from: 1, limits: [0, 0, 30, 60], idleSeconds: 4 },
  { from: 2, limits: [0, 0, 0, 50], idleSeconds: 4 },
  { from: 3, limits: [0, 0, 0, 0], idleSeconds: 4 },
  { from: 5, limits: [0, 0, 0, 0], idleSeconds: 3 },
];
const BONUSES = [
  { from: 1, name: "cherries", points: 100 },
  { from: 2, name: "strawberry", points: 300 },
  { from: 3, name: "peach", points: 500 },
  { from: 5, name: "apple", points: 700 },
  { from: 7, name: "grapes", points: 1000 },
  { from: 9, name: "flagship", points: 2000 },
  { from: 11, name: "bell", points: 3000 },
  { from: 13, name: "key", points: 5000 },
];
const FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0];
const RAGE_DOTS = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];
const MONSTERS = [
  { nature: "aggressive", seat: 0, startsOutside: true },
  { nature: "ambush", seat: 0, startsOutside: false },
  { nature: "pincer", seat: -2, startsOutside: false },
  { nature: "shy", seat: 2, startsOutside: false },
] as const;

function levelOf(board: Board, number: number): Level {
  const rowOf = <Row extends { from: number }>(table: readonly Row[]): Row =>
    entryFor(
      table,
      table.findLastIndex(({ from }) => from <= number),
    );
  const speeds = rowOf(SPEEDS);
  const { limits, idleSeconds } = rowOf(RELEASES);
  const { name, points } = rowOf(BONUSES);
  const rageDots = entryFor(RAGE_DOTS, number - 1);
  return {
    board,
    heroSpeed: percent(speeds.hero),
    poweredHeroSpeed: percent(speeds.powered),
    monsters: MONSTERS.map((monster) => ({
      ...monster,
      speed: percent(speeds.monster),
      frightenedSpeed: percent(speeds.frightened),
      tunnelSpeed: percent(speeds.tunnel),
    })),
    fright: ticksIn(entryFor(FRIGHT_SECONDS, number - 1)),
    schedule: rowOf(SCHEDULES).seconds.map(ticksIn),
    rage: [
      { dotsLeft: rageDots, speed: percent(speeds.rage) },
      { dotsLeft: rageDots / 2, speed: percent(speeds.rage + 5) },
    ],
    release: { by: "dots", limits, afterDeath: [0, 7, 17, 32], idleTicks: ticksIn(idleSeconds) },
    bonus: { name, points, after: [70, 170] },
  };
}

export function capManRules(board: Board): Rules {
  return {
    lives: 3,
    extraLifeAt: 10_000,
    grace: null,
    points: { dot: 10, power: 50 },
    catchPoints: [200, 400, 800, 1600],
    stall: { dot: 1, power: 3 },
    mustEatPower: true,
    eyesSpeed: pixelsATick(2),
    penSpeed: pixelsATick(0.5),
    pauses: {
      opening: ticksIn(4),
      ready: ticksIn(2),
      catching: ticksIn(1),
      dying: ticksIn(3.5),
      cleared: ticksIn(4),
    },
    levels: Infinity,
    level: (number) => levelOf(board, number),
  };
}
