import { soundBoard } from "../../src/maze/readBoard";
import { readyPlace } from "../../src/web/maze/capMan/readyPlace";
import { BOARDS, boardText } from "../support/mazes";

const startingAt = (place) =>
  soundBoard(boardText("minotaur").replace(/start:.*/, `start: ${place}`));

test.each([
  ["at the bonus", BOARDS["cap-man"], { x: 13.5, y: 17 }],
  ["above the hero if there is no bonus", BOARDS.minotaur, { x: 13.5, y: 21 }],
  ["on the board if he starts in a corner", startingAt("row 1, column 26"), { x: 25, y: 3 }],
])("READY! is %s", (_, board, place) => expect(readyPlace(board)).toMatchObject(place));
