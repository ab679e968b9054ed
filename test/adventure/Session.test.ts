import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { readSave, writeSave } from "../../src/adventure/session/saveFile";
import { readGameFrom } from "../../src/cli/readGame";
import { startSession } from "../support/adventure";
import { root } from "../support/files";
import { readRooms } from "../support/games";
import { randomGames } from "../support/randomGames";

function pictureOf({ session, messages, frame }) {
  return { state: session.state, drawn: frame(), messages, misfits: session.misfits };
}

test("whatever the mouse does, a save brings back the same state, places and messages", () => {
  const point = fc.tuple(fc.integer({ min: 90, max: 260 }), fc.integer({ min: 90, max: 160 }));
  const elsewhere = fc.constantFrom([40, 630], [130, 630], [720, 520], [620, 520]);
  const gesture = fc.tuple(
    fc.oneof(point, point, elsewhere),
    fc.option(fc.oneof(point, point, elsewhere), { freq: 2 }),
  );
  fc.assert(
    fc.property(
      randomGames({ rooms: 2, things: 9, places: 5 }),
      fc.array(gesture, { minLength: 25, maxLength: 30 }),
      (rooms, gestures) => {
        const reading = readRooms(rooms);
        const live = startSession(reading);
        for (const [from, to] of gestures) {
          live.frame(...from, true);
          live.frame(...(to ?? from), true);
          live.frame(...(to ?? from), false);
        }
        const { moves } = readSave(
          writeSave({ title: "", fingerprint: "", moves: live.session.moves, beforeRestarts: [] }),
        );
        expect(pictureOf(startSession(reading, moves))).toEqual(pictureOf(live));
      },
    ),
    { seed: Number(process.env.SEED ?? 5), numRuns: 300 * Number(process.env.RUNS ?? 1) },
  );
});

test("after an edit, moves follow their things, and those that no longer fit are listed", () => {
  const before = startSession(
    readRooms([
      "C: bell: 0: 0: Ring.",
      "C: box: 200: 0: Shut.",
      "D: key: 100: 0: box: Open.: !win",
    ]),
  );
  before.perform("bell");
  before.perform("key", { on: "box" });
  const after = startSession(
    readRooms(["D: Key: 9: 300: box: Ajar.: !win", "C: box: 600: 400: Shut."]),
    before.session.moves,
  );
  expect([after.messages, after.session.isWon]).toEqual([["In a.", "Ajar."], true]);
  expect(after.session.misfits).toMatchObject([{ thing: { name: "bell" } }]);
});

test("a move that can still be made, but no longer acts, is listed too", () => {
  const dial = (angle) => readRooms([`R: dial: 0: 0: ${angle}: Turned.: !win`]);
  const before = startSession(dial(90));
  before.perform("dial", { value: 90 });
  expect(startSession(dial(180), before.session.moves).session.misfits).toHaveLength(1);
});

test("without a mouse, a half-covered thing is pressed alone, and a wrong target changes nothing", () => {
  const { perform, messages } = startSession(
    readRooms(["C: a: 0: 0: A.", "C: b: 10: 0: B.: -a", "D: c: 200: 0: a: C."]),
  );
  perform("a");
  expect(perform("c", { on: "b" })).toBe(false);
  expect(messages).toEqual(["In a.", "A."]);
});

test("and things that lie on one another do just what they would under the pointer", () => {
  const { perform, messages } = startSession(
    readRooms([
      "C: mat: 0: 0: Mat.",
      "D: a: 0: 0: b: A.",
      "D: b: 0: 0: far: B.",
      "C: far: 500: 0: Far.",
    ]),
  );
  expect([perform("b", { on: "mat" }), perform("mat")]).toEqual([false, true]);
  expect(messages).toEqual(["In a.", "Mat.", "A."]);
});

test("a step is one move, shows no panel, and carries things to an empty spot", () => {
  const reading = readRooms([
    "K: safe: 100: 100: 12: Open.: !win",
    "C: rug_300x300: 0: 0: Soft.",
    "D: key: 100: 100: safe: In.",
  ]);
  const { session, panels, frame } = startSession(reading);
  const commands = [
    { do: "press", under: [0] },
    { do: "solve", thing: 0 },
  ];
  expect(session.perform({ commands, aside: [2] })).toBe(true);
  const { x, y } = session.scene.places.get(2);
  expect([session.isWon, session.moves.length, panels, Math.max(x, y) > 300]).toEqual([
    true,
    1,
    [],
    true,
  ]);
  expect(startSession(reading, session.moves).frame()).toEqual(frame());
  expect(session.perform({ commands: [{ do: "tap", thing: 2 }], aside: [] })).toBe(false);
});

test.each([
  ["{", "foreign"],
  ["null", "foreign"],
  ['{"format":"p5-escape-room save","version":3}', "newer"],
  [
    '{"format":"p5-escape-room save","version":2,"title":"","fingerprint":"","moves":[],"beforeRestarts":[[7]]}',
    "damaged",
  ],
  [
    '{"format":"p5-escape-room save","version":1,"title":"","fingerprint":"","moves":[{"thing":1}],"beforeRestart":[]}',
    "damaged",
  ],
  [
    '{"format":"p5-escape-room save","version":2,"title":"","fingerprint":"","moves":[{"thing":{"room":"a","name":"b"},"orders":[{"do":"drop"}]}],"beforeRestarts":[]}',
    "damaged",
  ],
])("the save %s is refused", (text, why) => expect(readSave(text)).toContain(why));

test("a version 1 save still wins the lighthouse", () => {
  const { moves } = readSave(
    readFileSync(join(root, "test/fixtures/stored/lighthouse.save.v1.json"), "utf8"),
  );
  const { session } = startSession(readGameFrom(join(root, "rooms/lighthouse")), moves);
  expect([session.misfits, session.isWon]).toEqual([[], true]);
});

test.each([
  ["restarted.save.v1.json", [2]],
  ["restarted.save.v2.json", [2, 1]],
])("%s still has the moves before its restarts", (file, lengths) => {
  const save = readSave(readFileSync(join(root, "test/fixtures/stored", file), "utf8"));
  const reading = readGameFrom(join(root, "rooms/computerCenter.room"));
  const replayed = save.beforeRestarts.map((moves) => startSession(reading, moves).session);
  expect(replayed.map(({ moves, misfits }) => [moves.length, misfits])).toEqual(
    lengths.map((length) => [length, []]),
  );
});
