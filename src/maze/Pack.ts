import { isInTunnel } from "./board";
import type { Gatekeeper } from "./Gatekeeper";
import { entryFor, type Point } from "./grid";
import type { Hero } from "./Hero";
import { Monster } from "./Monster";
import { Moods } from "./Moods";
import { seededRandom } from "./random";
import type { Level, Rules } from "./rules";
import { chaseTarget, cornerOf } from "./targets";

export interface PackWorld {
  readonly rules: Rules;
  readonly level: Level;
  readonly hero: Hero;
  readonly dotsLeft: number;
}

/** The monsters of one round, which lasts until the hero dies or clears the board. */
export class Pack {
  readonly monsters: readonly Monster[];
  readonly moods: Moods;

  constructor(
    private readonly world: PackWorld,
    private readonly gatekeeper: Gatekeeper,
    seeds: readonly number[],
    /** After a death there is no rage until the last monster leaves the pen. */
    private mayRage: boolean,
  ) {
    const { board, monsters } = world.level;
    this.moods = new Moods(world.level);
    this.monsters = monsters.map(
      (rules, index) =>
        new Monster(board, rules, seededRandom(...seeds, index), (monster) =>
          this.targetOf(monster),
        ),
    );
    for (const monster of this.monsters) if (monster.rules.startsOutside) monster.roam();
  }

  /** `afterStep` is called at each pixel that a monster goes, and returns false to stop them all. */
  tick(afterStep: () => boolean): void {
    const { monsters, moods } = this;
    this.gatekeeper.tick(monsters);
    this.mayRage ||= monsters.at(-1)?.state !== "waiting";
    let goesOn = true;
    for (const monster of monsters)
      if (goesOn) monster.run(this.speedOf(monster), () => (goesOn = afterStep()));

    const change = moods.tick();
    if (change === "switch") for (const monster of monsters) monster.reverse();
    if (change === "fright over") for (const monster of monsters) monster.isFrightened = false;
    if (!monsters.some(({ isFrightened }) => isFrightened)) moods.frightLeft = 0;
  }

  /** While play is frozen to show a catch, earlier eyes go on. */
  moveEyes(except: Monster | null): void {
    for (const monster of this.monsters)
      if (monster.isEyes && monster !== except) monster.run(this.speedOf(monster), () => true);
  }

  frighten(): void {
    this.moods.frightLeft = this.world.level.fright;
    for (const monster of this.monsters) {
      monster.reverse();
      if (this.moods.frightLeft > 0) monster.frighten();
    }
  }

  speedOf(monster: Monster): number {
    const { rules, level } = this.world;
    if (monster.isEyes) return rules.eyesSpeed;
    if (monster.state === "waiting") return 0;
    if (monster.state === "leaving") return rules.penSpeed;
    if (isInTunnel(level.board, monster.cell)) return monster.rules.tunnelSpeed;
    if (monster.isFrightened) return monster.rules.frightenedSpeed;
    return this.rageSpeedOf(monster) ?? monster.rules.speed;
  }

  targetOf(monster: Monster): Point | null {
    const { hero, level } = this.world;
    const { cells } = level.board;
    const { nature } = monster.rules;
    const index = this.monsters.indexOf(monster);
    if (this.moods.isScatter && this.rageSpeedOf(monster) === undefined)
      return cornerOf(cells, index);
    return chaseTarget(nature, {
      cells,
      hero: hero.cell,
      facing: hero.heading,
      leader: entryFor(this.monsters, 0).cell,
      self: monster.cell,
      index,
      ticks: this.moods.ticks,
    });
  }

  private rageSpeedOf(monster: Monster): number | undefined {
    if (!this.mayRage || monster !== this.monsters[0]) return undefined;
    return this.world.level.rage.findLast(({ dotsLeft }) => this.world.dotsLeft <= dotsLeft)?.speed;
  }
}
