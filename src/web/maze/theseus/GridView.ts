import type { Actor } from "../../../maze/Actor";
import { CODES } from "../../../maze/Cells";
import { DIRECTIONS, entryFor, type Point, STEP } from "../../../maze/grid";
import type { Award, Maze } from "../../../maze/Maze";
import type { Runner } from "../../../maze/Runner";
import { element } from "../../dom";
import { type MazeView, svgUrl } from "../mazeGame";
import { MYTHS } from "./myths";
import "./theseus.css";

const COLOURS = ["#f0605a", "#f08ad0", "#4fd0e0", "#f5a742"];

/** A grid of DOM cells, over which the hero and the monsters slide. */
export class GridView implements MazeView {
  private readonly root: HTMLElement = element("div", { "aria-hidden": "true" });
  /** A new level has a new map of food. */
  private level: Maze["food"] | null = null;
  private readonly food = new Map<number, HTMLElement>();
  private sprites: HTMLElement[] = [];
  private readonly awards = new Map<Award, HTMLElement>();

  constructor(parent: HTMLElement) {
    parent.append(this.root);
  }

  draw(runner: Runner): void {
    const { maze } = runner;
    const { hero, pack, food, phase } = maze;
    if (food !== this.level) this.build(maze);
    if (food.size < this.food.size) {
      for (const [index, cell] of this.food) {
        if (food.has(index)) continue;
        cell.classList.remove("dot", "power");
        this.food.delete(index);
      }
    }
    const fate =
      phase === "dying" || phase === "over" ? "fallen" : phase === "cleared" ? "cheering" : "";
    this.place(0, hero, runner, `hero ${maze.graceLeft > 0 ? "hurt" : fate}`);
    pack.monsters.forEach((monster, index) => {
      const fright = pack.moods.isBlinking ? "afraid blinking" : "afraid";
      this.place(
        index + 1,
        monster,
        runner,
        `monster ${monster.isEyes ? "afraid caught" : monster.isFrightened ? fright : ""}`,
      );
    });
    this.showAwards(maze.awards);
  }

  remove(): void {
    this.root.remove();
  }

  private build(maze: Maze): void {
    const { cells, floor } = maze.level.board;
    const { name, art } = entryFor(MYTHS, maze.levelNumber - 1);
    const isFloor = ({ x, y }: Point): boolean =>
      x >= 0 && x < cells.width && floor.has(cells.indexOf({ x, y }));
    this.level = maze.food;
    this.food.clear();

    const grid = cells.all.map((cell) => {
      const food = maze.food.get(cells.indexOf(cell));
      const faces = DIRECTIONS.filter((way) =>
        isFloor({ x: cell.x + STEP[way].x, y: cell.y + STEP[way].y }),
      );
      const kind = isFloor(cell)
        ? [cells.codeAt(cell) === CODES.door ? "door" : (food ?? "")]
        : ["wall", ...faces];
      const created = element("div", { class: ["cell", ...kind].join(" ") });
      if (food !== undefined) this.food.set(cells.indexOf(cell), created);
      return created;
    });
    this.sprites = [art.hero, ...maze.pack.monsters.map(() => art.monster + art.afraid)].map(
      (svg, index) => {
        const sprite = element("div");
        sprite.innerHTML = svg;
        sprite.style.setProperty("--tint", COLOURS[index - 1] ?? "");
        return sprite;
      },
    );
    this.root.className = `myth ${name}`;
    this.root.style.setProperty("--coin", `url("${svgUrl(art.coin)}")`);
    this.root.style.setProperty("--helper", `url("${svgUrl(art.helper)}")`);
    this.root.replaceChildren(element("div", { class: "grid" }, ...grid), ...this.sprites);
  }

  private place(index: number, actor: Actor, runner: Runner, look: string): void {
    const sprite = entryFor(this.sprites, index);
    const side = STEP[actor.heading].x;
    const isMirrored = side === 0 ? sprite.classList.contains("mirrored") : side < 0;
    const className = `actor ${look}${isMirrored ? " mirrored" : ""}`;
    if (sprite.className !== className) sprite.className = className;
    sprite.style.transform = shiftTo(runner.placeOf(actor));
  }

  private showAwards(awards: readonly Award[]): void {
    for (const [award, label] of this.awards) {
      if (awards.includes(award)) continue;
      label.remove();
      this.awards.delete(award);
    }
    for (const award of awards.filter((each) => !this.awards.has(each))) {
      const label = element("div", { class: "actor award" }, String(award.points));
      label.style.transform = shiftTo(award.place);
      this.awards.set(award, this.root.appendChild(label));
    }
  }
}

/** An actor's box is one cell, so percentages of it count cells. */
function shiftTo({ x, y }: Point): string {
  return `translate(${(x - 0.5) * 100}%, ${(y - 0.5) * 100}%)`;
}
