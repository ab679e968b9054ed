import type { Board } from "./board";
import { entryFor, ticksIn } from "./grid";
import { type Level, millisecondsACell, type Rules } from "./rules";

const HERO_SPEED = millisecondsACell(150);
const MONSTERS = [
  { nature: "aggressive", seat: -0.75, milliseconds: 250 },
  { nature: "ambush", seat: 0.75, milliseconds: 300 },
  { nature: "patrol", seat: -2.25, milliseconds: 350 },
  { nature: "random", seat: 2.25, milliseconds: 400 },
] as const;
/** By level, in seconds. In the first, monsters only wander. */
const SCHEDULES = [[], [7, 20, 7, 20, 5, 20, 5], [5, 25, 5, 25, 3]];
const SECONDS_APART = 0.8;

function levelOf(board: Board, number: number): Level {
  return {
    board,
    heroSpeed: HERO_SPEED,
    poweredHeroSpeed: HERO_SPEED,
    monsters: MONSTERS.map(({ nature, seat, milliseconds }) => {
      const speed = millisecondsACell(milliseconds);
      return {
        nature: number === 1 ? "random" : nature,
        seat,
        startsOutside: false,
        speed,
        frightenedSpeed: speed,
        tunnelSpeed: speed,
      };
    }),
    fright: ticksIn(10),
    schedule: entryFor(SCHEDULES, number - 1).map(ticksIn),
    rage: [],
    release: { by: "time", after: MONSTERS.map((_, index) => ticksIn(index * SECONDS_APART)) },
    bonus: null,
  };
}

/** A level for each board. */
export function theseusRules(boards: readonly Board[]): Rules {
  return {
    lives: 3,
    extraLifeAt: null,
    grace: ticksIn(0.4),
    points: { dot: 10, power: 20 },
    catchPoints: [200],
    stall: { dot: 0, power: 0 },
    mustEatPower: false,
    eyesSpeed: millisecondsACell(100),
    penSpeed: millisecondsACell(200),
    pauses: { opening: 0, ready: 0, catching: 0, dying: ticksIn(1.5), cleared: ticksIn(1.5) },
    levels: boards.length,
    level: (number) => levelOf(entryFor(boards, number - 1), number),
  };
}
