import { startSession } from "../support/adventure";
import { picture, readRooms } from "../support/games";

const reading = readRooms(
  [
    "C: desk: 10: 10: It slides out.",
    "look: desk: drawer: A drawer.",
    "I: key: 300: 250: door: Click.: !sea",
    "inside: key: desk",
    "note: key: Stamped 7.",
    "C: door: 700: 10: Locked.",
    "C: letter: 400: 300",
    "note: letter: Dear Ana,",
    "ending: sea: : Off you go.",
    "C: hatch: 600: 500: Down.: !win",
  ],
  { "drawer.svg": picture(400, 200) },
);

function begin(moves = []) {
  const game = startSession(reading, moves);
  const click = (x, y) => [true, false].forEach((isDown) => game.frame(x, y, isDown));
  return { ...game, click, seen: () => game.frame().map((drawn) => drawn.split(" ")[0]) };
}
const ROOM = ["wall", "desk", "door", "letter", "hatch"];

test("a close-up lies over its dimmed room, whose things then take no press", () => {
  const { click, seen, frame, messages } = begin();
  click(20, 20);
  expect(seen()).toEqual([...ROOM, "/veil", "drawer", "key"]);
  expect(frame()).toContain("drawer 200 200");
  click(410, 310);
  expect(seen()).toContain("drawer");
  click(710, 20);
  expect([seen(), messages]).toEqual([ROOM, ["In a.", "It slides out.", "A drawer."]]);
});

test("a save resumes in and out of a close-up", () => {
  const { click, session } = begin();
  for (const [x, y] of [
    [20, 20],
    [310, 260],
    [5, 500],
  ]) {
    click(x, y);
    expect(begin(session.moves).session.scene).toEqual(session.scene);
  }
  expect(session.moves).toHaveLength(3);
});

test("a note is looked at, and so is an item once it is carried", () => {
  const { session, frame } = begin();
  const lookedAt = (x, y) => {
    const { move } = session;
    [true, false].forEach((isDown) => frame(x, y, isDown));
    return move.lookedAt?.name;
  };
  const clicks = [
    [410, 310],
    [20, 20],
    [310, 260],
    [40, 630],
  ];
  expect(clicks.map(([x, y]) => lookedAt(x, y))).toEqual(["letter", undefined, undefined, "key"]);
});

test("the first ending stays", () => {
  const { click, perform, session } = begin();
  for (const [x, y] of [
    [20, 20],
    [310, 260],
    [5, 500],
  ])
    click(x, y);
  expect(session.scene.ending).toBe(null);
  perform("key", { on: "door" });
  perform("hatch");
  expect(session.scene.ending).toBe("sea");
});
