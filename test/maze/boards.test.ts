import fc from "fast-check";
import { readBoard } from "../../src/maze/readBoard";
import { BOARDS, boardText } from "../support/mazes";

const SMALL = [
  "start: row 1, column 1",
  "0000000",
  "0111110",
  "0105010",
  "0103010",
  "0100010",
  "0111120",
  "0000000",
];
const withLine = (index, ...lines) => SMALL.toSpliced(index, 1, ...lines).join("\n");

test("Cap-Man's board has the write-up's size, dots, tunnel and door", () => {
  const { cells, pen, floor } = BOARDS["cap-man"];
  const coded = (code) =>
    cells.all.filter((cell) => cells.codeAt(cell) === code).map(({ x, y }) => [x, y]);
  expect([cells.width, cells.height, coded(1).length]).toEqual([28, 31, 242]);
  expect([coded(2), coded(4), coded(5)]).toEqual([
    [
      [1, 3],
      [26, 3],
      [1, 23],
      [26, 23],
    ],
    [
      [0, 14],
      [27, 14],
    ],
    [
      [13, 12],
      [14, 12],
    ],
  ]);
  expect(pen).toMatchObject({ gate: { x: 13.5, y: 11 }, seats: { y: 14, left: 11, right: 16 } });
  expect(floor.has(cells.indexOf({ x: 3, y: 3 }))).toBe(false);
});

test.each(Object.keys(BOARDS))("%s has 28 columns and no blind alley", (name) => {
  const { cells, floor } = BOARDS[name];
  const isBlind = (cell) =>
    floor.has(cells.indexOf(cell)) && cells.isOpen(cell) && cells.exitsOf(cell).length < 2;
  expect([cells.width, cells.all.filter(isBlind)]).toEqual([28, []]);
});

test.each([
  [withLine(2, "011110"), 3, "Row 1, column 6: This row has 6 cells, and others have 7."],
  [withLine(1, "00000000"), 2, "Row 0, column 7: This row has 8 cells"],
  [withLine(2, "0111x10"), 3, 'Row 1, column 4: "x" is not a cell code.'],
  [withLine(4, "0101010"), 5, "Row 3, column 3: This dot cannot be reached"],
  [withLine(0), 1, 'There is no start. Add a line such as "start: row 5, column 1".'],
  [withLine(0, "start: row 2, column 2"), 1, "Row 2, column 2: The start must be in a corridor"],
  [withLine(0, "start: row 99, column 1"), 1, "Row 99, column 1: The start must be in a corridor"],
  [withLine(0, "start: 1, 1"), 1, 'Write this as "start: row 23, column 13".'],
  [withLine(0, SMALL[0], "version: 2"), 2, "newer version"],
  [withLine(0, SMALL[0], "My maze"), 2, "is not a cell code"],
  [withLine(2, "1111110"), 3, "Row 1, column 0: The edge is open"],
  [withLine(2, "4111110"), 3, "Row 1, column 0: This tunnel needs another"],
  [withLine(3, "0100010"), 2, "no door"],
  [withLine(4, "0133010"), 4, "Row 2, column 3: The door needs a pen"],
])("a bad board is refused with its place: %#", (text, line, message) => {
  expect(readBoard(text)).toEqual([{ line, message: expect.stringContaining(message) }]);
});

test.each([
  ["Windows line ends and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  [
    "rows pasted from an array",
    (text) => text.replace(/^\d+$/gm, (row) => `  [${[...row].join(", ")}], // x`),
  ],
  [
    "a spreadsheet's tabs, and capitals",
    (text) => text.replace(/^\d+$/gm, (row) => [...row].join("\t")).toUpperCase(),
  ],
])("%s give the same board", (_, retype) => {
  const { cells, start } = readBoard(retype(boardText("hydra")));
  expect([cells, start]).toEqual([BOARDS.hydra.cells, BOARDS.hydra.start]);
});

test("any damage gives a board or a reason", () => {
  const edit = fc.tuple(
    fc.nat(90),
    fc.nat(3),
    fc.constantFrom(..."0123456\n:x", "", "start: row 3, column 3.5\n"),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
      const text = edits.reduce(
        (all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length),
        SMALL.join("\n"),
      );
      const result = readBoard(text);
      expect(Array.isArray(result) ? result.length : result.floor.size).toBeGreaterThan(0);
    }),
    { seed: 6, numRuns: 1000 },
  );
});
