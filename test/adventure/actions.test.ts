import { play } from "../support/adventure";

const WAV = "RIFF....WAVEfmt ";

test("one action shows many, hides many, plays a sound and wins", () => {
  const game = play(
    [
      "C: lever: 0: 0: Pull.: a, b, -c, -d, ~bell, !win",
      "s: a: 1: 99",
      "c: b: 1: 99: B",
      "S: c: 1: 99",
      "C: d: 1: 99: D",
    ],
    { "sounds/bell.wav": WAV },
  );
  expect([game.seen(), game.session.isWon]).toEqual([["lever", "c", "d"], false]);
  expect(game.click(5, 5)).toEqual(["Pull."]);
  expect([game.seen(), game.host.sounds, game.session.isWon]).toEqual([
    ["lever", "a", "b"],
    ["bell"],
    true,
  ]);
});

test("things change the first time only; the message and the sound come every time", () => {
  const game = play(
    ["C: on: 0: 0: On.: lamp, ~bell", "C: off: 100: 0: Off.: -lamp", "s: lamp: 1: 99"],
    { "bell.wav": WAV },
  );
  expect([game.click(5, 5), game.click(105, 5), game.click(5, 5)].flat()).toEqual([
    "On.",
    "Off.",
    "On.",
  ]);
  expect([game.seen(), game.host.sounds]).toEqual([
    ["on", "off"],
    ["bell", "bell"],
  ]);
});

test("a thing that is swapped in waits for the next press", () => {
  const game = play(["C: shut: 0: 0: It opens.: -shut, open", "c: open: 0: 0: It is open."]);
  expect([game.click(5, 5), game.click(5, 5)]).toEqual([["It opens."], ["It is open."]]);
});

test("when one press shows and hides a thing, hiding wins in either order", () => {
  const lines = ["C: a: 0: 0: A: lamp", "C: b: 0: 0: B: -lamp"];
  for (const order of [lines, lines.toReversed()]) {
    const game = play([...order, "c: lamp: 99: 99: Lamp."]);
    game.click(5, 5);
    expect(game.seen()).not.toContain("lamp");
  }
});

describe("rooms", () => {
  const ROOMS = {
    hall: [
      "C: down: 0: 0: Down.: >cellar",
      "C: box: 300: 0: Box.",
      "D: key: 100: 100: box: Open.",
      "s: lamp: 1: 400",
    ],
    cellar: ["C: up: 0: 0: Up.: >hall", "D: rag: 0: 0: up: Wipe.", "C: fuse: 200: 0: On.: lamp"],
  };

  test("the press that changes the room never reaches the new one", () => {
    const game = play(ROOMS);
    expect(game.drag([5, 5], [5, 5], [20, 20])).toEqual(["Down.", "In cellar."]);
    expect(game.frame()).toEqual(["I wall 0 0", "I up 0 0", "I rag 0 0", "I fuse 200 0"]);
  });

  test("remember their state, introduce themselves once, and can be changed from afar", () => {
    const game = play(ROOMS);
    game.drag([110, 110], [160, 310]);
    game.click(5, 5);
    game.click(205, 5);
    expect(game.click(5, 5)).toEqual(["Up."]);
    expect(game.frame().slice(3)).toEqual(["I key 150 300", "I lamp 1 400"]);
  });

  test("a drag that a room change cuts short is over when the player returns", () => {
    const game = play(ROOMS);
    game.click(5, 5);
    game.drag([5, 5], [400, 400]);
    expect(game.click(5, 5)).toEqual(["Down."]);
    expect(game.frame()).toContain("I rag 0 0");
  });
});

describe("the inventory", () => {
  const ROOMS = {
    hall: [
      "I: key: 100: 100: door: Open.: +coin",
      "C: out: 0: 0: Out.: >yard",
      "I: oil: 300: 100: key: Oiled.: +key",
    ],
    yard: ["C: door: 300: 300: Locked.", "i: coin: 0: 0: door: Never."],
  };

  test("makes the canvas taller only in a game with items", () => {
    expect(
      [play(ROOMS), play([])].map(
        (game) => game.table.calls.find((call) => call.method === "size").height,
      ),
    ).toEqual([672, 600]);
  });

  test("carries an item to a target in another room, and takes gifts", () => {
    const game = play(ROOMS);
    expect(game.click(110, 110)).toEqual(["Taken: key."]);
    expect(game.click(110, 110)).toEqual([]);
    expect(game.drag([40, 630], [320, 320])).toEqual(["Nothing comes of that."]);
    game.click(5, 5);
    expect(game.frame()).toContain("I key 19 611");
    expect(game.drag([40, 630], [320, 320])).toEqual(["Open.", "Taken: coin."]);
    expect([game.carried(), game.seen()]).toEqual([["coin"], ["coin"]]);
  });

  test("an item can be dragged straight from the room onto another item", () => {
    const game = play(ROOMS);
    game.click(110, 110);
    expect(game.drag([320, 120], [40, 630])).toEqual(["Taken: oil.", "Oiled.", "Taken: key."]);
    expect(game.carried()).toEqual(["key"]);
  });

  test("an item takes the press from what it lies on, and nothing is lost behind the tray", () => {
    const game = play([
      "C: table: 0: 0: Table.",
      "I: pin: 0: 0: table: In.",
      "D: box: 200: 200: table: On.",
    ]);
    expect(game.click(5, 5)).toEqual(["Taken: pin."]);
    game.drag([210, 210], [210, 660]);
    expect(game.frame()).toContain("I box 200 589");
  });
});
