import { EscapeRoom } from "../../src";
import { createTable, loadRoom } from "../support/table";

const problemOn = (line) =>
  `P WARNING: Problem loading file: rooms/computerCenter.room line: ${line}`;

describe("step 2", () => {
  test("asks for 800×600, and draws the background first in every frame", () => {
    const { table, frame } = loadRoom("wall\nHi.\nC: a: 1: 2: A");
    expect(table.calls[0]).toEqual({ method: "size", width: 800, height: 600 });
    expect([frame(), frame()]).toEqual(Array(2).fill(["I wall 0 0", "I a 1 2"]));
  });
});

describe("step 3", () => {
  test("setup gives things its own processing, and starts from an empty list", () => {
    const { room, frame } = loadRoom("wall\nHi.\nC: a: 1: 2: A");
    const other = createTable();
    room.setup();
    expect(frame()).toEqual(["I wall 0 0", "I a 1 2"]);
    expect(other.calls).toEqual([]);
  });
});

describe("step 6", () => {
  test("one draw removes every inactive thing", () => {
    const { frame } = loadRoom("wall\nHi.\nc: a: 1: 1: A\nc: b: 1: 1: B\nd: c: 1: 1: a: C");
    frame();
    expect(frame()).toEqual(["I wall 0 0"]);
  });

  test("reads rooms/computerCenter.room unless told otherwise", () => {
    const readFile = jest.fn(() => "wall\nHi.");
    new EscapeRoom(createTable().processing, readFile).setup();
    new EscapeRoom(createTable().processing, readFile, "cellar.room").setup();
    expect(readFile.mock.calls).toEqual([["rooms/computerCenter.room"], ["cellar.room"]]);
  });

  test("a missing file is a warning, and draw still runs", () => {
    const { setup, frame } = loadRoom(null);
    expect(setup).toEqual(["P WARNING: Unable to find or load file: rooms/computerCenter.room"]);
    expect(frame()).toEqual([]);
  });

  test.each([
    ["an empty file", "", 1],
    ["no introduction", "wall\n", 2],
    ["an unknown letter, after blank lines", "wall\nHi.\n\n\nX: a: 1: 1: A", 5],
    ["no message", "wall\nHi.\nC: a: 1: 1:", 3],
    ...["1.5", "1e2", "0x10", "", "2147483648", "1 0", "\u00a01"].map((x) => [
      `x = "${x}"`,
      `wall\nHi.\nC: a: ${x}: 1: A`,
      3,
    ]),
  ])("warns of %s", (_, text, line) => {
    expect(loadRoom(text).setup.at(-1)).toBe(problemOn(line));
  });

  test("reads line ends and trims as Java does", () => {
    const { setup, frame } = loadRoom(" wall\t\r\n\u00a0Hi.\u0001\rC: a: -2147483648: -0: A\r\n");
    expect(setup).toEqual(["P \u00a0Hi."]);
    expect(frame()).toEqual(["I wall 0 0", "I a -2147483648 0"]);
  });

  test("a name means the first thing that has it, and only on later lines", () => {
    const lines = [
      "D: key: 0: 0: a: K",
      "c: a: 100: 0: A",
      "c: a: 200: 0: A",
      "C: b: 300: 0: B: a",
    ];
    const { setup, frame } = loadRoom(["wall", "Hi.", ...lines].join("\n"));
    expect(setup).toEqual(["P Hi.", "P WARNING: Failed to find thing with name: a"]);
    frame();
    expect(frame(310, 10, true).slice(-2)).toEqual(["P B", "I a 100 0"]);
  });
});
