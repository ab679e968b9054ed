// Offline checks that the provided loader is called, and still does what it did.
import { describeRoom, roomCase } from "./cases";
import type { Case, Rule } from "./check";
import { click, drag, IDLE } from "./mouse";

const FILE = "rooms/computerCenter.room";

/** Only warnings are compared: the Java prints a stack trace as well. */
function warningsCase(given: string, ...rooms: [text: string | null, warning: string][]): Case {
  return {
    given: `${given}: ${rooms.map(([text]) => JSON.stringify(text)).join(", ")}`,
    lookingAt: "the warnings that setup() printed for each",
    run: (lab) =>
      rooms.map(([text]) => {
        lab.loadRoom(text);
        return lab.printed.splice(0).filter((line) => line.startsWith("WARNING"));
      }),
    expected: rooms.map(([, warning]) => [`WARNING: ${warning}`]),
  };
}

const problemOn = (line: number): string => `Problem loading file: ${FILE} line: ${line}`;
const UNTIDY =
  " wall \r\n  Hello. \r\n\r\n \t \r\n Clickable:bell:+100:-005:R:::\rC: a: -2147483648: 2147483647: A\r\n";

export const LOADER_RULES: readonly Rule[] = [
  {
    step: 6,
    of: "EscapeRoom",
    title: "reading a room",
    points: 0.5,
    sentence: "setup() reads its room file with the provided loader, unchanged.",
    cases: [
      {
        given: 'an EscapeRoom with no room file named, and one with "rooms/cellar.room"',
        lookingAt: "the paths given to readFile",
        run(lab) {
          const paths: string[] = [];
          const readFile = (path: string): string => (paths.push(path), "wall\nHello.");
          lab.newRoom(readFile).setup();
          lab.newRoom(readFile, "rooms/cellar.room").setup();
          return paths;
        },
        expected: [FILE, "rooms/cellar.room"],
      },
      {
        given: `${describeRoom(UNTIDY)}\n  with Windows line ends`,
        lookingAt: "the messages that were printed, and what the last frame drew",
        run(lab) {
          const drawn = lab.playRoom(lab.loadRoom(UNTIDY), [IDLE, ...click(110, 5)]);
          return { printed: lab.messages(), drawn };
        },
        expected: {
          printed: ["Hello.", "R"],
          drawn: ["wall at (0, 0)", "bell at (100, -5)", "a at (-2147483648, 2147483647)"],
        },
      },
      roomCase(
        [
          "c: a: 100: 300: First.",
          "c: a: 200: 300: Second.",
          "C: box: 400: 300: Shut.",
          "D: key: 100: 100: box: : a",
        ],
        drag([110, 110], [410, 310]),
        { printed: [""], drawn: ["a at (100, 300)"] },
      ),
    ],
  },
  {
    step: 6,
    of: "EscapeRoom",
    title: "the loader's warnings",
    points: 0.5,
    sentence:
      "The provided loader warns of a missing file, an unknown name, and a line it cannot read.",
    cases: [
      warningsCase(
        "a missing file, and an unknown name",
        [null, `Unable to find or load file: ${FILE}`],
        ["wall\nHi.\nC: a: 1: 1: A: ghost", "Failed to find thing with name: ghost"],
        ["wall\nHi.\nD: a: 1: 1: ghost: A", "Failed to find thing with name: ghost"],
      ),
      warningsCase(
        "files with something missing",
        ["", problemOn(1)],
        ["wall\n", problemOn(2)],
        ["wall\nHi.\nC: a: 1: 1: A\nC: b: 1: 1:", problemOn(4)],
        ["wall\nHi.\nC: a: 1: 1: A\nx: b: 1: 1: a: B", problemOn(4)],
      ),
      warningsCase(
        "files with numbers that Java refuses",
        ...["12px", "1e2", "0x10", "1.0", "", "2147483648", "-2147483649"].map(
          (x): [string, string] => [`wall\nHi.\nC: a: ${x}: 1: A`, problemOn(3)],
        ),
      ),
    ],
  },
];
