import type p5 from "p5";
import type { Board } from "../../../maze/board";
import { CELL, entryFor, type Point, ticksIn } from "../../../maze/grid";
import type { Maze } from "../../../maze/Maze";
import type { Runner } from "../../../maze/Runner";
import { t } from "../../../words/words";
import { reducedMotion } from "../../media";
import type { Picture } from "../../Picture";
import { asP5Image } from "../../startP5";
import { BONUS, CAP, DIZZY, EYES, HERO, POWER, SPIRITS } from "./art";
import { readyPlace } from "./readyPlace";
import { type WallColours, wallPicture } from "./wallPicture";

export const SPRITE_SIZE = 14;

const GROUND = "#12172a";
const GOLD = "#ffc94d";
/** A level takes the next, and a cleared board shines in the last. */
const WALLS: readonly WallColours[] = [
  { fill: "#14524c", rim: "#3fc9a5" },
  { fill: "#43307a", rim: "#a48cf5" },
  { fill: "#6a3a1c", rim: "#e8a04e" },
  { fill: "#652347", rim: "#ee7fae" },
];
const SHINING: WallColours = { fill: "#7d7a4a", rim: "#fff6de" };
const DEATH_FREEZE = ticksIn(1);
const DEATH_TICKS = ticksIn(2);
const SHINE_TICKS = ticksIn(2);

/** Draws a maze as it stands, in the maze's own pixels. Places are in cells. */
export class Painter {
  private readonly sprites: ReadonlyMap<string, Picture>;
  private walls: { readonly board: Board; readonly pictures: Map<WallColours, Picture> } | null =
    null;

  constructor(
    private readonly p: p5,
    sprites: readonly Picture[],
  ) {
    this.sprites = new Map(sprites.map((picture) => [picture.name, picture]));
  }

  paint(runner: Runner): void {
    const { p } = this;
    const { maze } = runner;
    const { phase, phaseTicks, level } = maze;
    p.background(GROUND);
    p.noStroke();
    if (phase === "cleared" && phaseTicks >= SHINE_TICKS) return this.paintNextLevel(maze);

    this.paintWalls(maze);
    this.paintFood(maze);
    const isDying = phase === "over" || (phase === "dying" && phaseTicks >= DEATH_FREEZE);
    if (phase === "dying" && isDying) this.paintDeath(maze);
    if (!isDying && phase !== "catching") this.paintHero(runner);
    if (!isDying && phase !== "cleared") this.paintSpirits(runner);
    for (const { points, place } of maze.awards) this.write(String(points), place, 7, "#fff");
    if (phase === "ready" && maze.ticks > 0)
      this.write(t("cap-man-ready"), middle(readyPlace(level.board)), 9, GOLD);
  }

  private paintWalls({ level: { board }, levelNumber, phase, phaseTicks }: Maze): void {
    const isShining = phase === "cleared" && (reducedMotion.matches || phaseTicks % 40 < 20);
    const colours = isShining ? SHINING : entryFor(WALLS, (levelNumber - 1) % WALLS.length);
    if (this.walls?.board !== board) this.walls = { board, pictures: new Map() };
    const picture = this.walls.pictures.get(colours) ?? wallPicture(board, colours);
    this.walls.pictures.set(colours, picture);
    this.p.image(
      asP5Image(picture.bitmapFor(this.p.pixelDensity())),
      0,
      0,
      picture.width,
      picture.height,
    );
  }

  private paintFood({ food, level, ticks, bonusLeft }: Maze): void {
    const { p } = this;
    const { board, bonus } = level;
    const pulse = reducedMotion.matches ? 0 : Math.sin(ticks / 8) * 0.08;
    p.fill("#f3ee9a");
    for (const [index, kind] of food) {
      const place = middle(entryFor(board.cells.all, index));
      if (kind === "dot") p.circle(place.x * CELL, place.y * CELL, 2.2);
      else this.sprite(POWER, place, { scale: 0.85 + pulse });
    }
    if (bonusLeft > 0) this.sprite(BONUS[bonus?.name ?? ""], middle(board.bonus));
  }

  private paintHero(runner: Runner): void {
    const { hero } = runner.maze;
    const frame = HERO[hero.heading][Math.floor(hero.walked / 6) % 2];
    this.sprite(frame, runner.placeOf(hero), { isMirrored: hero.heading === "left" });
  }

  private paintSpirits(runner: Runner): void {
    const { pack, ticks, phase, lastCaught } = runner.maze;
    pack.monsters.forEach((monster, index) => {
      if (phase === "catching" && monster === lastCaught) return;
      const { frames, afraid, blinking } = entryFor(SPIRITS, index);
      const frightened = pack.moods.isBlinking ? blinking : afraid;
      const look = monster.isEyes
        ? EYES
        : monster.isFrightened
          ? frightened
          : frames[Math.floor(ticks / 10) % 2];
      const { x, y } = runner.placeOf(monster);
      const bob = monster.state === "waiting" ? Math.sin(ticks / 10 + index * Math.PI) * 0.25 : 0;
      this.sprite(look, { x, y: y + bob }, { isMirrored: monster.heading === "left" });
    });
  }

  /** His cap flies off, he spins away to nothing, and the cap drops where he stood. */
  private paintDeath({ hero: { place }, phaseTicks }: Maze): void {
    const done = Math.min((phaseTicks - DEATH_FREEZE) / DEATH_TICKS, 1);
    const gone = Math.max(0, done * 2 - 1);
    const height = Math.sin(done * Math.PI) * Math.min(3, place.y - 0.5) - done * 0.6;
    this.sprite(DIZZY, place, { scale: 1 - gone, turns: gone * 2 });
    this.sprite(CAP, { x: place.x, y: place.y - height }, { turns: done });
  }

  private paintNextLevel({ rules, levelNumber, level, phaseTicks }: Maze): void {
    const { width, height } = level.board.cells;
    const row = (offset: number, x: number = width / 2): Point => ({
      x,
      y: height * (0.5 + offset),
    });
    const { bonus } = rules.level(levelNumber + 1);
    this.write(`LEVEL ${levelNumber + 1}`, row(-0.16), width * 0.9, GOLD);
    this.sprite(BONUS[bonus?.name ?? ""], row(-0.02));
    this.write(`${bonus?.points} points`, row(0.05), width * 0.32, "#fff6de");
    const lead = ((phaseTicks - SHINE_TICKS) / (rules.pauses.cleared - SHINE_TICKS)) * (width + 12);
    const frame = Math.floor(phaseTicks / 6) % 2;
    this.sprite(HERO.right[frame], row(0.2, lead));
    SPIRITS.forEach(({ frames }, index) =>
      this.sprite(frames[frame], row(0.2, lead - 4 - 2 * index)),
    );
  }

  private sprite(
    source: string | undefined,
    { x, y }: Point,
    { isMirrored = false, scale = 1, turns = 0 } = {},
  ): void {
    const { p } = this;
    const picture = this.sprites.get(source ?? "");
    if (picture === undefined) return;
    const bitmap = asP5Image(picture.bitmapFor(p.pixelDensity()));
    p.push();
    p.translate(x * CELL, y * CELL);
    p.rotate(turns * p.TWO_PI);
    p.scale(isMirrored ? -scale : scale, scale);
    p.image(bitmap, -SPRITE_SIZE / 2, -SPRITE_SIZE / 2, SPRITE_SIZE, SPRITE_SIZE);
    p.pop();
  }

  private write(text: string, { x, y }: Point, size: number, colour: string): void {
    const { p } = this;
    p.fill(colour).textFont("sans-serif", size).textStyle(p.BOLD);
    p.textAlign(p.CENTER, p.CENTER);
    // The outline keeps it legible over walls and dots.
    p.stroke(GROUND).strokeWeight(2).strokeJoin(p.ROUND);
    p.text(text, x * CELL, y * CELL);
    p.noStroke();
  }
}

function middle({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}
