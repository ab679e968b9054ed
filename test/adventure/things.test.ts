import { ClickableThing, DraggableThing } from "../../src";
import { play, start } from "../support/adventure";
import { picture, readFiles } from "../support/games";

describe("animation", () => {
  const fan = (...lines) =>
    start(
      readFiles({
        "a.room": ["wall", "Hi.", "C: fan: 0: 0: Whirr.", ...lines].join("\n"),
        ...Object.fromEntries(
          ["wall", "fan1", "fan2", "fan3"].map((name) => [`${name}.svg`, picture()]),
        ),
      }),
    );

  test("shows a picture per update", () => {
    const game = fan();
    expect([1, 2, 3, 4].flatMap(game.seen)).toEqual(["fan1", "fan2", "fan3", "fan1"]);
    expect(game.click(5, 5)).toEqual(["Whirr."]);
  });

  test("or follows the clock at the author's speed", () => {
    const game = fan("speed: fan: 2");
    const at = (time) => ((game.host.time = time), game.seen());
    expect([0, 0.1, 0.49, 0.5, 1, 1.5].flatMap(at)).toEqual([
      "fan1",
      "fan1",
      "fan1",
      "fan2",
      "fan3",
      "fan1",
    ]);
  });
});

test("scenery is drawn, and lets a press through", () => {
  const game = play(["C: bell: 0: 0: Ring.", "S: veil: 0: 0"]);
  expect([game.seen(), game.click(5, 5)]).toEqual([["bell", "veil"], ["Ring."]]);
});

test("a keypad opens at the release, and acts only on its code", () => {
  const game = play(["K: safe: 0: 0: 07a: Open.: !win"]);
  game.frame(5, 5, true);
  expect(game.host.panels).toEqual([]);
  expect(game.click(5, 5)).toEqual([]);
  const [safe] = game.host.panels;
  expect(safe).toBeInstanceOf(ClickableThing);
  expect([..."70a"].map((key) => safe.pressKey(key))).toEqual(["more", "more", "wrong"]);
  expect(game.frame()).not.toContain("P Open.");
  expect([..."07a"].map((key) => safe.pressKey(key)).at(-1)).toBe("right");
  expect([...game.frame(), ...game.frame()].filter((entry) => entry === "P Open.")).toHaveLength(1);
  expect(game.session.isWon).toBe(true);
});

describe("a rotatable thing", () => {
  const valve = () => play(["R: valve_100x100: 100: 100: 90: Hiss."]);
  const [TOP, RIGHT, BOTTOM] = [
    [150, 110],
    [190, 150],
    [150, 190],
  ];

  test("turns without moving, and acts when let go at its angle", () => {
    const game = valve();
    expect(game.adventure.thing(0)).toBeInstanceOf(DraggableThing);
    expect(game.drag(TOP, [190, 155])).toEqual(["Hiss."]);
    game.frame();
    expect(game.host.transformed).toEqual([{ x: 100, y: 100, degrees: 90, scale: 1 }]);
  });

  test("does not act in passing, and keeps its angle between drags", () => {
    const game = valve();
    expect(game.drag(TOP, RIGHT, BOTTOM)).toEqual([]);
    expect(game.drag(RIGHT, TOP)).toEqual(["Hiss."]);
  });

  test("stays put once it has acted", () => {
    const game = valve();
    game.drag(TOP, RIGHT);
    game.drag(RIGHT, BOTTOM);
    expect(game.adventure.thing(0).value).toBe(90);
  });

  test("explains itself when clicked", () => {
    expect(valve().click(...TOP)).toEqual([expect.stringContaining("It turns")]);
  });
});

test("a scalable thing grows with the pointer, within limits, and can be held by its new edge", () => {
  const game = play(["Z: iris_100x100: 100: 100: 200: Wide."]);
  expect(game.drag([192, 150], [790, 150])).toEqual([]);
  game.frame();
  expect(game.host.transformed).toEqual([{ x: 100, y: 100, degrees: 0, scale: 3 }]);
  expect(game.drag([292, 150], [244, 150])).toEqual(["Wide."]);
});

test.each([
  [
    "zoomed",
    "Z: aim_100x100: 300: 300: 200: Wide.",
    [392, 350],
    [790, 350],
    [480, 350],
    [540, 350],
  ],
  ["turned", "R: aim_200x20: 250: 340: 180: Hiss.", [440, 350], [350, 440], [350, 450], [420, 450]],
  [
    "slanted",
    "R: aim_200x20: 250: 340: 180: Hiss.",
    [440, 350],
    [440, 440],
    [420, 420],
    [280, 420],
  ],
])(
  "a drop hits a %s thing where it is drawn, and not beside that",
  (_, line, from, to, on, off) => {
    const game = play([line, `D: ball: 0: 0: ${line.split(": ")[1]}: Hit.`]);
    game.drag(from, to);
    expect([game.drag([25, 25], off), game.drag(off, on)]).toEqual([[], ["Hit."]]);
  },
);
