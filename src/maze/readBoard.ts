import type { Board, Pen } from "./board";
import { Cells, CODES } from "./Cells";
import { DIRECTIONS, type Point, STEP } from "./grid";
import {
  type BoardProblem,
  type BoardText,
  LONGEST_SIDE,
  type Mark,
  parseBoard,
  placed,
} from "./parseBoard";

const MOST_PROBLEMS = 20;

type Report = (cell: Point, cause: string) => void;

/** The board in a text, or what is wrong with it. Rows and columns count from 0. */
export function readBoard(text: string): Board | BoardProblem[] {
  const parsed = parseBoard(text);
  const { rows, marks } = parsed;
  const problems = [...parsed.problems];
  const report: Report = (cell, cause) =>
    void problems.push({ line: rows[cell.y]?.line ?? 1, message: placed(cell, cause) });
  const refusal = (): BoardProblem[] =>
    problems.sort((a, b) => a.line - b.line).slice(0, MOST_PROBLEMS);

  if (rows.length === 0) return [{ line: 1, message: "There are no rows of cell codes." }];
  checkShape(parsed, report);
  const [start, second] = marks.filter(({ word }) => word === "start");
  if (second !== undefined)
    problems.push({ line: second.line, message: "There is already a start." });
  if (start === undefined && !parsed.problems.some(({ message }) => message.includes('"start:')))
    problems.push({
      line: 1,
      message: `There is no start. Add a line such as "${suggestStart(parsed)}".`,
    });
  if (start === undefined || problems.length > 0) return refusal();

  const cells = new Cells(rows.map(({ codes }) => codes));
  checkEdges(cells, report);
  const corridors = cells.distancesFrom(cellsUnder(start).filter((cell) => cells.isOpen(cell)));
  const isCorridor = (cell: Point): boolean =>
    cells.isOpen(cell) && corridors.has(cells.indexOf(cell));
  for (const mark of marks.filter((each) => !cellsUnder(each).every(isCorridor))) {
    const cause = `The ${mark.word} must be in a corridor that the player can walk.`;
    problems.push({ line: mark.line, message: placed(mark, cause) });
    if (mark === start) return refusal();
  }
  checkDots(cells, isCorridor, report);
  const pen = findPen(cells, isCorridor, report);
  if (pen === null || problems.length > 0) return refusal();

  const doors = pen.porch.map((cell) => cells.beside(cell, "down"));
  return {
    cells,
    floor: new Set([...corridors.keys(), ...cells.distancesFrom(doors).keys()]),
    start,
    bonus: marks.find(({ word }) => word === "bonus") ?? start,
    noUp: marks.filter(({ word }) => word === "no up"),
    pen,
  };
}

/** For the shipped boards. */
export function soundBoard(text: string): Board {
  const board = readBoard(text);
  if (Array.isArray(board)) throw new Error(board.map(({ message }) => message).join("\n"));
  return board;
}

function cellsUnder({ x, y }: Mark): Point[] {
  return [Math.floor(x), Math.ceil(x)].map((column) => ({ x: column, y }));
}

function suggestStart({ rows }: BoardText): string {
  const y = rows.findLastIndex(({ codes }) => codes.includes(CODES.dot));
  return `start: row ${Math.max(y, 1)}, column ${rows[y]?.codes.indexOf(CODES.dot) ?? 1}`;
}

function checkShape({ rows }: BoardText, report: Report): void {
  // The commonest length is the one that was meant.
  const width = rows.map(({ codes }) => codes.length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  if (Math.max(width, rows.length) > LONGEST_SIDE) {
    const beyond = width > LONGEST_SIDE ? { x: LONGEST_SIDE, y: 0 } : { x: 0, y: LONGEST_SIDE };
    return report(beyond, `A board has at most ${LONGEST_SIDE} rows and columns.`);
  }
  rows.forEach(({ codes: { length } }, y) => {
    if (length !== width)
      report(
        { x: Math.min(length, width), y },
        `This row has ${length} cells, and others have ${width}.`,
      );
  });
}

function checkEdges(cells: Cells, report: Report): void {
  for (const cell of cells.all.filter((each) => cells.isOpen(each))) {
    const wraps = DIRECTIONS.filter((direction) => {
      const { x, y } = cells.beside(cell, direction);
      return x !== cell.x + STEP[direction].x || y !== cell.y + STEP[direction].y;
    });
    if (cells.codeAt(cell) !== CODES.tunnel) {
      if (wraps.length > 0) report(cell, "The edge is open here. Use a wall (0) or a tunnel (4).");
    } else if (wraps.some((way) => cells.codeAt(cells.beside(cell, way)) !== CODES.tunnel)) {
      report(cell, "This tunnel needs another (4) on the opposite edge.");
    }
  }
}

function checkDots(cells: Cells, isCorridor: (cell: Point) => boolean, report: Report): void {
  const coded = (code: number): Point[] => cells.all.filter((cell) => cells.codeAt(cell) === code);
  if (coded(CODES.dot).length === 0) report({ x: 0, y: 0 }, "The board has no dot (1) to eat.");
  for (const [name, code] of [
    ["dot", CODES.dot],
    ["power pellet", CODES.power],
  ] as const) {
    for (const cell of coded(code))
      if (!isCorridor(cell)) report(cell, `This ${name} cannot be reached from the start.`);
  }
}

function findPen(cells: Cells, isCorridor: (cell: Point) => boolean, report: Report): Pen | null {
  const refuse = (cell: Point, cause: string): null => (report(cell, cause), null);
  const doors = cells.all.filter((cell) => cells.codeAt(cell) === CODES.door);
  const [first] = doors;
  if (first === undefined)
    return refuse(
      { x: 0, y: 0 },
      "The board has no door (5) with a pen for the monsters below it.",
    );

  for (const [index, door] of doors.entries()) {
    const above = { x: door.x, y: door.y - 1 };
    const below = { x: door.x, y: door.y + 1 };
    if (door.y !== first.y || door.x !== first.x + index)
      return refuse(door, "There is one pen, so door cells (5) must be side by side.");
    if (!isCorridor(above)) return refuse(door, "The door needs a corridor above it.");
    if (!cells.isOpen(below) || isCorridor(below))
      return refuse(door, "The door needs a pen below it, walled in on every other side.");
    if (cells.exitsOf(above).length === 0) return refuse(above, "This cell leads nowhere.");
  }
  const isDeep = doors.every(({ x, y }) => cells.isOpen({ x, y: y + 2 }));
  const y = first.y + (isDeep ? 2 : 1);
  let [left, right] = [first.x, first.x];
  while (cells.isOpen({ x: left - 1, y })) left--;
  while (cells.isOpen({ x: right + 1, y })) right++;
  return {
    porch: doors.map((door) => cells.beside(door, "up")),
    gate: { x: first.x + (doors.length - 1) / 2, y: first.y - 1 },
    seats: { y, left, right },
  };
}
