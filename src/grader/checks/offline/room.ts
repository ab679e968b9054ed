// Offline checks of EscapeRoom, of the loader that it is given, and of the whole game.
import { GAME, ROOM_FILE } from "../../assignment";
import { roomCase } from "../cases";
import type { Case, Rule } from "../check";
import { START_GAME, winningMoves } from "../game";
import { click, down, drag, IDLE, up } from "../mouse";
import { call, create, loadRoom, NEW_ROOM, play, returns, roomOf, see, trying } from "../steps";

const BELL = "C: bell: 50: 65: Ring.";
const ONLY_THE_BELL = see("things", ["bell at (50, 65)"]);
const hidden = (names: string): string[] => [...names].map((name) => `c: ${name}: 1: 1: Here.`);

const UNTIDY = " wall \r\n  Hello. \r\n\r\n \t \r\n Clickable:bell:+100:-005:R:::\rC: a: 1: 1: A";

/** Only warnings are compared: the Java prints a stack trace as well. */
function warningCase(text: string | null, ...warnings: string[]): Case {
  const expected = warnings.map((warning) => `WARNING: ${warning}`);
  return trying(loadRoom(text), see("warnings", expected));
}

const problemOn = (line: number): string => `Problem loading file: ${ROOM_FILE} line: ${line}`;
const NO_GHOST = "Failed to find thing with name: ghost";

export const ROOM_RULES: readonly Rule[] = [
  {
    number: "2.3",
    of: "EscapeRoom",
    title: "loading and drawing",
    points: 0.5,
    sentence: "setup() loads the pictures once; every draw() starts by drawing the background.",
    needs: ["2.2", "3.6"],
    cases: [
      trying(
        loadRoom(`wall\nHello.\n${BELL}\n`),
        see("loaded", ["wall"], "wall"),
        ...Array.from({ length: 3 }, () => [
          play("room", IDLE),
          see("background", "wall at (0, 0)"),
          see("things", ["bell at (50, 65)"], "bell"),
        ]),
        see("loaded", ["wall"], "wall"),
        see("loaded", ["bell"], "bell"),
      ),
    ],
  },
  {
    number: "3.11",
    of: "EscapeRoom",
    title: "connecting things",
    points: 0.5,
    sentence: "setup() begins by calling Thing.setProcessing(), once.",
    needs: ["3.6"],
    cases: [
      trying(
        { room: roomOf(BELL) },
        NEW_ROOM,
        { watch: "Thing.setProcessing" },
        call("room.setup"),
        see("calls", 1, "Thing.setProcessing"),
        see("loaded", ["bell"], "bell"),
        play("room", IDLE, IDLE),
        see("calls", 1, "Thing.setProcessing"),
      ),
    ],
  },
  {
    number: "3.12",
    of: "EscapeRoom",
    title: "every action",
    points: 1,
    sentence:
      "draw() updates each thing once, in order, and acts on every action that is returned.",
    needs: ["3.6"],
    cases: [
      trying(
        loadRoom(roomOf("C: a: 100: 100: A", "C: b: 110: 100: B", "C: c: 300: 100: C")),
        play("room", up(130, 120), down(130, 120)),
        see("things", ["a at (100, 100)", "b at (110, 100)", "c at (300, 100)"]),
        see("drawn", ["a at (100, 100)"], "a"),
        see("drawn", ["c at (300, 100)"], "c"),
        play("room", IDLE),
        see("messages", ["Hello.", "A", "B"]),
      ),
    ],
  },
  {
    number: "6.6",
    of: "EscapeRoom",
    title: "removing all at once",
    points: 1,
    sentence:
      "One call of draw() removes every inactive thing, even several in a row, and no other.",
    needs: ["6.2"],
    cases: [
      ...[
        [...hidden("abc"), BELL, ...hidden("d")],
        [...hidden("a"), BELL, ...hidden("bc")],
      ].map((lines) =>
        trying(
          loadRoom(roomOf(...lines)),
          play("room", IDLE),
          see("things", ["bell at (50, 65)"], "bell"),
          play("room", IDLE),
          ONLY_THE_BELL,
        ),
      ),
      // A thing that is only skipped, and still in the list, shows again once it is activated.
      trying(
        { watch: "Thing.deactivate", keep: "last" },
        loadRoom(roomOf(BELL, ...hidden("abcd"))),
        play("room", IDLE),
        call("last.activate"),
        returns(true, "last.isActive"),
        play("room", IDLE),
        ONLY_THE_BELL,
      ),
    ],
  },
  {
    number: "6.7",
    of: "EscapeRoom",
    title: "things that come back",
    points: 0.5,
    sentence:
      "Inactive things leave the list at the end of draw(), so one that comes back is in it once.",
    needs: ["6.2", "6.6"],
    cases: [
      trying(
        loadRoom(
          roomOf(
            "C: box: 50: 510: Shut.",
            "D: pin: 700: 70: box: No.",
            "D: coin: 50: 70: box: In.",
          ),
        ),
        { watch: "ClickableThing.update", keep: "box" },
        play("room", ...drag([60, 80], [70, 530])),
        call("box.activate"),
        returns(true, "box.isActive"),
        play("room", IDLE),
        see("things", ["pin at (700, 70)"]),
      ),
    ],
  },
  {
    number: "6.8",
    of: "EscapeRoom",
    title: "reading a room",
    points: 0.5,
    sentence: "setup() reads its room file with the provided loader, unchanged.",
    needs: ["2.2", "3.6", "6.2", "6.6"],
    cases: [
      trying(loadRoom(roomOf()), see("read", [ROOM_FILE])),
      {
        only: "typescript",
        steps: [
          { room: roomOf() },
          create("room", "EscapeRoom", "rooms/cellar.room"),
          call("room.setup"),
          see("read", ["rooms/cellar.room"]),
        ],
      },
      trying(
        loadRoom(UNTIDY),
        play("room", IDLE, ...click(110, 5)),
        see("loaded", ["wall"], "wall"),
        see("messages", ["Hello.", "R"]),
        see("things", ["bell at (100, -5)", "a at (1, 1)"]),
      ),
      roomCase(
        [
          "c: a: 100: 300: First.",
          "c: a: 200: 300: Second.",
          "C: box: 400: 300: Shut.",
          "D: coin: 100: 100: box: : a",
        ],
        drag([110, 110], [410, 310]),
        { messages: [""], things: ["a at (100, 300)"] },
      ),
    ],
  },
  {
    number: "6.9",
    of: "EscapeRoom",
    title: "the loader's warnings",
    points: 0.5,
    sentence:
      "The provided loader warns of a missing file, an unknown name, and a line it cannot read.",
    needs: ["6.8"],
    cases: [
      warningCase(null, `Unable to find or load file: ${ROOM_FILE}`),
      warningCase(roomOf("C: a: 1: 1: A: ghost"), NO_GHOST),
      warningCase(roomOf("D: a: 1: 1: ghost: A"), NO_GHOST),
      warningCase("", problemOn(1)),
      warningCase("wall\n", problemOn(2)),
      warningCase(roomOf("C: a: 1: 1: A", "C: b: 1: 1:"), problemOn(4)),
      warningCase(roomOf("C: a: 1: 1: A", "x: b: 1: 1: a: B"), problemOn(4)),
      warningCase(roomOf("C: a: -2147483648: 2147483647: A")),
      ...["12px", "1e2", "0x10", "1.0", "", "2147483648", "-2147483649"].map((x) =>
        warningCase(roomOf(`C: a: ${x}: 1: A`), problemOn(3)),
      ),
    ],
  },
  {
    number: "6.10",
    of: GAME,
    title: "all seven together",
    points: 2,
    sentence: "Played briskly with your own seven classes, the game shows and says what it should.",
    needs: ["6.3"],
    cases: [
      trying(
        START_GAME,
        see("background", "computerCenter at (0, 0)"),
        see("things", [
          "koala at (350, 65)",
          "robot at (90, 310)",
          "manual at (85, 440)",
          "chest at (590, 310)",
          "key at (250, 170)",
        ]),
        winningMoves(drag),
        see("messages", [
          "Get out.",
          "It opens.",
          "Batteries fall out.",
          "It lights up.",
          "Look up.",
          "Mount the reel.",
          "It spins.",
        ]),
        see("things", [
          "koala at (350, 65)",
          "robot at (90, 310)",
          "manual at (85, 440)",
          "phone at (700, 470)",
          "winner at (75, 210)",
        ]),
      ),
    ],
  },
];
