// Offline checks of VisibleThing.
import { overlapCases, pointsCase } from "../cases";
import type { Rule } from "../check";
import { IDLE } from "../mouse";
import { call, CONNECT, KOALA, returns, see, trying, visible } from "../steps";

const ONE_FRAME = [
  { play: ["tapeDrive", "key"], mouse: [IDLE] },
  see("drawn", ["tapeDrive at (-5, 0)", "key at (3, 4)"]),
];

export const VISIBLE_RULES: readonly Rule[] = [
  {
    number: "4.10",
    of: "VisibleThing",
    title: "its own picture",
    points: 0.5,
    sentence: "Each thing loads its own picture once, and draws it once in every update().",
    needs: ["4.2"],
    cases: [
      trying(
        CONNECT,
        visible("tapeDrive", -5, 0),
        visible("key", 3, 4),
        ONE_FRAME,
        ONE_FRAME,
        see("loaded", ["tapeDrive", "key"]),
      ),
    ],
  },
  {
    number: "4.11",
    of: "VisibleThing",
    title: "points near the edges",
    points: 0.5,
    sentence: "isOver(x, y) uses the picture's own width and height, to the pixel.",
    needs: ["4.4"],
    cases: [
      pointsCase(true, [101, 201], [159, 201], [101, 239], [159, 239]),
      pointsCase(false, [99, 220], [161, 220], [130, 199], [130, 241], [0, 0]),
    ],
  },
  {
    number: "4.12",
    of: "VisibleThing",
    title: "after a move",
    points: 0.5,
    sentence: "Both kinds of isOver() use the position that the thing has now, wherever that is.",
    needs: ["4.3", "4.4", "4.5"],
    cases: [
      trying(
        KOALA,
        visible("other"),
        call("koala.move", -120, -220),
        returns(false, "koala.isOver", 130, 220),
        returns(true, "koala.isOver", -10, -10),
        returns(true, "koala.isOver", 0, 0),
        returns(false, "koala.isOver", "$other"),
      ),
    ],
  },
  {
    number: "4.13",
    of: "VisibleThing",
    title: "overlap by a pixel",
    points: 0.5,
    sentence: "Pictures that share one pixel overlap; pictures with one pixel between them do not.",
    needs: ["4.2", "4.5"],
    cases: [
      ...overlapCases(true, [159, 239, 20, 10], [81, 191, 20, 10]),
      ...overlapCases(true, [159, 191, 20, 10], [81, 239, 20, 10]),
      ...overlapCases(false, [161, 210, 20, 10], [79, 210, 20, 10]),
      ...overlapCases(false, [120, 241, 20, 10], [120, 189, 20, 10]),
    ],
  },
  {
    number: "4.14",
    of: "VisibleThing",
    title: "overlap without corners",
    points: 0.5,
    sentence: "Pictures overlap when one lies inside the other, or crosses it like a plus sign.",
    needs: ["4.2", "4.5"],
    cases: overlapCases(
      true,
      [120, 210, 10, 10],
      [105, 100, 10, 400],
      [0, 205, 500, 5],
      [100, 200, 60, 40],
    ),
  },
];
