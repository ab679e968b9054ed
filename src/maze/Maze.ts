import { CODES } from "./Cells";
import { Gatekeeper } from "./Gatekeeper";
import { CELL, type Direction, entryFor, isSame, middleOf, type Point, ticksIn } from "./grid";
import { Hero } from "./Hero";
import type { Monster } from "./Monster";
import { Pack } from "./Pack";
import { seededRandom } from "./random";
import type { Level, Rules } from "./rules";

export type Phase = "ready" | "playing" | "catching" | "dying" | "cleared" | "over" | "won";
export type MazeEvent =
  "level" | "dot" | "power" | "catch" | "bonus" | "extra life" | "hit" | "cleared" | "over" | "won";

/** Points to show for a moment where they were won. */
export interface Award {
  readonly place: Point;
  readonly points: number;
  readonly until: number;
}

const BONUS_TICKS = { least: ticksIn(9), most: ticksIn(10) };
const AWARD_TICKS = ticksIn(1);
/** Steps from the hero within which a monster that he has met is still with him. */
const MEETING_STEPS = 4;

/** One game, from its first level to its end. Only `steer` and `tick` change it. */
export class Maze {
  ticks: number = 0;
  phase: Phase = "ready";
  /** How long it has been in this phase. */
  phaseTicks: number = 0;
  score: number = 0;
  lives: number;
  levelNumber: number = 0;
  level!: Level;
  hero!: Hero;
  pack!: Pack;
  /** By cell index, what is still to be eaten. */
  food = new Map<number, "dot" | "power">();
  /** What must still be eaten to clear the board. */
  dotsLeft: number = 0;
  bonusLeft: number = 0;
  graceLeft: number = 0;
  awards: readonly Award[] = [];
  lastCaught: Monster | null = null;

  /** The monsters that he has touched since he was hit, and is not yet clear of. */
  private met: readonly Monster[] = [];
  private gatekeeper!: Gatekeeper;
  private pause: number = 0;
  private eaten: number = 0;
  private catches: number = 0;
  private events: MazeEvent[] = [];

  constructor(
    readonly rules: Rules,
    private readonly seed: number,
  ) {
    this.lives = rules.lives;
    this.startLevel(rules.pauses.opening);
  }

  steer(direction: Direction): void {
    this.hero.wanted = direction;
  }

  /** Plays a sixtieth of a second, and returns what happened in it. */
  tick(): MazeEvent[] {
    this.ticks++;
    this.phaseTicks++;
    if (this.awards.length > 0) this.awards = this.awards.filter(({ until }) => until > this.ticks);
    if (this.phase === "playing") this.play();
    else if (this.phaseTicks >= this.pause) this.endPause();
    else if (this.phase === "catching") this.pack.moveEyes(this.lastCaught);
    return this.events.splice(0);
  }

  private enter(phase: Phase, pause: number = Infinity): void {
    [this.phase, this.phaseTicks, this.pause] = [pause === 0 ? "playing" : phase, 0, pause];
  }

  private endPause(): void {
    const { phase, rules } = this;
    if (phase === "ready" || phase === "catching") this.enter("playing");
    else if (phase === "dying" && this.lives > 0) this.startRound(rules.pauses.ready, true);
    else if (phase === "cleared" && this.levelNumber < rules.levels)
      this.startLevel(rules.pauses.ready);
    else {
      const end = phase === "dying" ? "over" : "won";
      this.enter(end);
      this.events.push(end);
    }
  }

  private startLevel(pause: number): void {
    this.level = this.rules.level(++this.levelNumber);
    const { cells } = this.level.board;
    this.food = new Map();
    for (const cell of cells.all) {
      if (cells.codeAt(cell) === CODES.dot) this.food.set(cells.indexOf(cell), "dot");
      if (cells.codeAt(cell) === CODES.power) this.food.set(cells.indexOf(cell), "power");
    }
    this.dotsLeft = [...this.food.values()].filter((food) => this.mustEat(food)).length;
    this.eaten = 0;
    this.gatekeeper = new Gatekeeper(this.level.release);
    this.startRound(pause, false);
    if (this.levelNumber > 1) this.events.push("level");
  }

  private startRound(pause: number, isAfterDeath: boolean): void {
    const { board } = this.level;
    if (isAfterDeath) this.gatekeeper.afterDeath();
    this.hero = new Hero(board, board.start);
    this.pack = new Pack(
      this,
      this.gatekeeper,
      [this.seed, this.levelNumber, this.lives],
      !isAfterDeath,
    );
    this.bonusLeft = this.graceLeft = 0;
    this.met = [];
    this.enter("ready", pause);
  }

  private play(): void {
    const { hero, level, pack } = this;
    if (this.bonusLeft > 0) this.bonusLeft--;
    this.spendGrace();
    if (!this.meet()) return;
    hero.run(pack.moods.frightLeft > 0 ? level.poweredHeroSpeed : level.heroSpeed, () => {
      this.eat();
      return this.meet() && hero.stall === 0;
    });
    if (this.phase === "playing") pack.tick(() => this.meet());
  }

  /** Grace outlasts the meeting, or overtaking one slow monster would cost every life. */
  private spendGrace(): void {
    if (this.met.length > 0) {
      const { cells } = this.level.board;
      const steps = cells.distancesFrom([this.hero.cell], MEETING_STEPS);
      this.met = this.met.filter(({ cell, isEyes }) => !isEyes && steps.has(cells.indexOf(cell)));
    }
    this.graceLeft = Math.max(this.graceLeft - 1, this.met.length > 0 ? 1 : 0);
  }

  private mustEat(food: "dot" | "power"): boolean {
    return food === "dot" || this.rules.mustEatPower;
  }

  private eat(): void {
    const { hero, rules } = this;
    const { board, bonus } = this.level;
    if (bonus !== null && this.bonusLeft > 0 && isTouching(hero, middleOf(board.bonus))) {
      this.bonusLeft = 0;
      this.award("bonus", bonus.points);
    }
    const index = board.cells.indexOf(hero.cell);
    const food = this.food.get(index);
    if (food === undefined) return;

    this.food.delete(index);
    this.gain(food, rules.points[food]);
    hero.stall = rules.stall[food];
    this.gatekeeper.onDot(this.pack.monsters);
    if (bonus?.after.includes(++this.eaten)) {
      const { least, most } = BONUS_TICKS;
      this.bonusLeft = least + seededRandom(this.seed, this.ticks)(most - least + 1);
    }
    if (food === "power") {
      this.catches = 0;
      this.pack.frighten();
    }
    if (this.mustEat(food) && --this.dotsLeft === 0) {
      this.enter("cleared", rules.pauses.cleared);
      this.events.push("cleared");
    }
  }

  /** Settles any meeting of hero and monster. Returns whether play goes on. */
  private meet(): boolean {
    const { hero } = this;
    for (const monster of this.pack.monsters) {
      if (this.phase !== "playing" || monster.isEyes) continue;
      const sharesCell = isSame(hero.cell, monster.cell);
      if (monster.isFrightened && (sharesCell || isTouching(hero, monster))) this.catch(monster);
      else if (sharesCell && !this.met.includes(monster)) {
        this.met = [...this.met, monster];
        if (this.graceLeft === 0) this.loseLife();
      }
    }
    return this.phase === "playing";
  }

  private catch(monster: Monster): void {
    monster.sendHome();
    this.lastCaught = monster;
    this.award("catch", entryFor(this.rules.catchPoints, this.catches++));
    this.enter("catching", this.rules.pauses.catching);
  }

  private loseLife(): void {
    const { grace, pauses } = this.rules;
    this.events.push("hit");
    // The rest of this tick is safe too.
    if (--this.lives > 0 && grace !== null) this.graceLeft = grace + 1;
    else this.enter("dying", pauses.dying);
  }

  private award(event: MazeEvent, points: number): void {
    this.awards = [
      ...this.awards,
      { place: this.hero.place, points, until: this.ticks + AWARD_TICKS },
    ];
    this.gain(event, points);
  }

  private gain(event: MazeEvent, points: number): void {
    const threshold = this.rules.extraLifeAt ?? Infinity;
    this.events.push(event);
    this.score += points;
    if (this.score < threshold || this.score - points >= threshold) return;
    this.lives++;
    this.events.push("extra life");
  }
}

function isTouching(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < CELL / 2 && Math.abs(a.y - b.y) < CELL / 2;
}
