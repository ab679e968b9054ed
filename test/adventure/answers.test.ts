import { join } from "node:path";
import sharp from "sharp";
import { messagesTo } from "../../src/adventure/session/history";
import { Flights } from "../../src/web/game/Flights";
import { play } from "../support/adventure";
import { root } from "../support/files";

/** A game as a page plays it. */
function onPage(rooms, { usesFinger = false } = {}) {
  const game = play(rooms);
  const [notes, shrugs] = [[], []];
  game.adventure.audience = {
    usesFinger,
    note: (words) => notes.push(words),
    shrug: ({ x, y }) => shrugs.push([x, y]),
    follow() {},
    flightOf: () => null,
  };
  function doubleClick(x, y) {
    const first = game.click(x, y);
    game.canvas.isSecondClick = true;
    const second = game.click(x, y);
    game.canvas.isSecondClick = false;
    return [...first, ...second];
  }
  return { ...game, notes, shrugs, doubleClick };
}

const KEY_ROOM = [
  "C: chest: 300: 100: Shut.",
  "C: bear: 200: 100: Soft.",
  "c: ghost: 400: 100: Boo.",
  "D: key: 100: 100: chest: Open.: ghost",
];

describe("the page's answers", () => {
  test("a click on what must be dragged says so, outside the story", () => {
    const game = onPage(KEY_ROOM);
    expect(game.click(110, 110)).toEqual([]);
    expect(game.notes).toEqual(["You can move this: key. Drag it to where it is needed."]);
    expect(messagesTo(game.session.latest)).toEqual(["In a."]);
  });

  test.each([
    ["the wrong thing", [210, 110], ["Nothing comes of using key on bear."]],
    ["a hidden thing", [410, 110], []],
    ["the floor", [110, 400], []],
    ["its target", [310, 110], []],
  ])("a drop on %s", (_, end, notes) => {
    const game = onPage(KEY_ROOM);
    game.drag([110, 110], end);
    expect([game.notes, game.shrugs]).toEqual([notes, []]);
  });

  test("only a press on nothing gets a ripple", () => {
    const game = onPage(KEY_ROOM);
    for (const x of [110, 210, 410]) game.click(x, 110);
    expect(game.shrugs).toEqual([[410, 110]]);
  });

  test("a wheel says where it was let go, and once solved that it does no more", () => {
    const game = onPage(["c: bait: 0: 0: Fish.", "R: winch: 100: 100: 180: It falls.: bait"]);
    expect(game.drag([125, 105], [145, 125])).toEqual([]);
    expect(game.drag([125, 105], [145, 125])).toEqual(["It falls."]);
    expect(game.click(125, 105)).toEqual([]);
    expect(game.notes).toEqual([
      "Nothing happens at 90 degrees clockwise.",
      "Already set: winch. It has nothing more to do.",
    ]);
  });

  test("a solved wheel that is a door still leads through", () => {
    const game = onPage({
      a: ["R: hatch: 100: 100: 90: Down.: >b"],
      b: ["C: ladder: 0: 0: Up.: >a"],
    });
    game.drag([125, 105], [145, 125]);
    game.click(10, 10);
    expect([game.click(125, 105), game.notes]).toEqual([["Down."], []]);
  });

  test.each([
    [true, 150, 176, ["Wide."]],
    [false, 150, 176, []],
    [true, 150, 167, []],
    // From the very centre, a finger has as far to go as from the edge.
    [true, 125, 158, ["Wide."]],
  ])("an iris, by finger: %s, from %d to %d", (usesFinger, from, to, said) => {
    const game = onPage(["Z: iris: 100: 100: 200: Wide."], { usesFinger });
    expect(game.drag([from, 125], [to, 125])).toEqual(said);
  });
});

describe("a thing dragged over the edge", () => {
  test.each([
    [[100, 100], [799, 599], { x: 760, y: 560 }],
    [[150, 150], [0, 0], { x: -10, y: -10 }],
  ])("from %j to %j slides back into view", (from, to, place) => {
    const game = onPage(KEY_ROOM);
    game.drag(from, to);
    expect([...game.session.scene.places.values()]).toEqual([place]);
  });

  test("still reaches a target that only its overhang can", () => {
    const game = onPage(["C: slot: 790: 100: Far.", "D: key: 100: 100: slot: In."]);
    expect(game.drag([100, 100], [799, 100])).toEqual(["In."]);
  });
});

describe("the second click of a double-click", () => {
  test("does not take a door that the first has brought under it", () => {
    const game = onPage({
      a: ["C: ladder: 0: 0: Up.: >b"],
      b: ["C: stairs: 0: 0: Further.: >c"],
      c: ["C: rope: 0: 0: Down.: >a"],
    });
    expect([game.doubleClick(10, 10), game.shrugs]).toEqual([["Up.", "In b."], []]);
    expect(game.click(10, 10)).toEqual(["Further.", "In c."]);
  });

  test("does not shut what the first has opened", () => {
    const game = onPage([
      "c: ajar: 0: 0: Shut.: -ajar",
      "C: lid: 0: 0: Opened.",
      "var: open: no, yes",
      "on: lid: always: Opened.: -lid, open=yes",
      "when: open=yes: It swings.: ajar",
    ]);
    expect(game.doubleClick(10, 10)).toEqual(["Opened.", "It swings."]);
    expect(game.click(10, 10)).toEqual(["Shut."]);
  });

  test("counts on a dial", () => {
    const game = onPage([
      "var: n: 0..9",
      "C: knob: 0: 0: Stuck.",
      "on: knob: always: Tick.: n=next",
    ]);
    expect(game.doubleClick(10, 10)).toEqual(["Tick.", "Tick."]);
  });
});

test("an item flies from its place to its slot, and then rests", () => {
  const { session, click } = play(["C: box: 0: 0: A box.", "I: coin: 300: 100: box: In."]);
  const flights = new Flights(session.game, session.scene);
  click(310, 110);
  flights.follow(session.scene, { x: 310, y: 110 }, () => null);
  const coin = session.game.things[1];
  const slot = session.layout.slotOf(session.scene, coin);
  const path = [1000, 1190, 1380, 1400].map((now) => flights.boxOf(coin, slot, now));
  expect(path).toMatchObject([{ x: 300, y: 100 }, { x: 150, y: 350 }, null, null]);
});

test("most of a reel shows through the computer center's spindle", async () => {
  const { channels } = await sharp(join(root, "assets/images/tapeTarget.png"))
    .extract({ left: 6, top: 6, width: 34, height: 51 })
    .toBuffer()
    .then((well) => sharp(well).stats());
  expect(channels[3].mean / 255).toBeLessThan(0.5);
});
