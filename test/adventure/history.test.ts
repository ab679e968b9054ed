import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { undone } from "../../src/adventure/session/history";
import { readSave, withPostscript } from "../../src/adventure/session/saveFile";
import { SaveWriter } from "../../src/adventure/session/SaveWriter";
import { readGameFrom } from "../../src/cli/readGame";
import { startSession } from "../support/adventure";
import { root } from "../support/files";
import { readRooms } from "../support/games";

const reading = readRooms([
  "C: bell: 0: 0: Ring.",
  "C: trap: 100: 0: Snap.: -bell",
  "D: box: 300: 300: trap: Shut.",
]);
const NO_RESTARTS = [];

/** A session that is stored as a page stores it. */
function stored() {
  const game = startSession(reading);
  const texts = { save: "", postscript: "", latest: "" };
  const writer = new SaveWriter(
    {
      write: (save) => Object.assign(texts, { save, postscript: "", latest: save }),
      amend: (postscript) => Object.assign(texts, { postscript, latest: postscript }),
    },
    { title: "", fingerprint: "" },
  );
  const store = () => writer.store(game.session.latest, NO_RESTARTS);
  let drags = 0;
  function drag() {
    const [x, y] = [++drags % 500, 200 + Math.floor(drags / 500)];
    game.session.attempt((move) => (move.issue({ do: "put", thing: 2, x, y }), true));
  }
  const undo = () => game.session.goBackTo(undone(game.session.latest) ?? game.session.start);
  return { ...game, texts, store, drag, undo, ring: () => game.perform("bell") };
}

test("Undo gives back the very scene, and writes as little after 5,000 moves as after 5", () => {
  const game = stored();
  for (let count = 0; count < 5000; count++) game.drag();
  const { scene } = game.session;
  game.drag();
  game.store();
  game.undo();
  game.store();
  expect(game.session.scene).toBe(scene);
  expect(game.texts.latest.length).toBeLessThan(100);
  expect(readSave(withPostscript(game.texts.save, game.texts.postscript)).moves).toHaveLength(5000);
});

test("after any moves and undos, what is stored brings back the scene", () => {
  const run = fc.tuple(fc.constantFrom("drag", "undo", "ring"), fc.integer({ min: 1, max: 120 }));
  fc.assert(
    fc.property(fc.array(run, { minLength: 6, maxLength: 8 }), (runs) => {
      const game = stored();
      for (const [what, times] of [["drag", 200], ...runs]) {
        for (let count = 0; count < times; count++) {
          game[what]();
          game.store();
        }
        const { moves } = readSave(withPostscript(game.texts.save, game.texts.postscript));
        const resumed = startSession(reading, moves);
        expect([resumed.frame(), resumed.messages.length > 1]).toEqual([
          game.frame(),
          game.session.latest.story.earlier !== null,
        ]);
      }
    }),
    { seed: 13, numRuns: 10 },
  );
});

test("an entry can be gone back to after older idle moves are forgotten", () => {
  const { session, perform, frame } = startSession(reading);
  for (let count = 0; count < 205; count++) perform("bell");
  const winnable = session.latest;
  perform("trap");
  for (let count = 0; count < 500; count++) perform("trap");
  expect(session.moves.length).toBeLessThan(450);
  session.goBackTo(winnable);
  expect(frame()).toContain("bell 0 0");
});

describe("a stored save with a postscript", () => {
  const [save, postscript] = ["commands.save.v2.json", "commands.postscript.v2.json"].map((file) =>
    readFileSync(join(root, "test/fixtures/stored", file), "utf8"),
  );
  const resume = (text) =>
    startSession(readGameFrom(join(root, "rooms/lighthouse")), readSave(text).moves).session;

  test("still wins the lighthouse", () => {
    const [without, whole] = [resume(save), resume(withPostscript(save, postscript))];
    expect([without.isWon, whole.isWon, whole.misfits]).toEqual([false, true, []]);
  });

  test.each(["{", '{"version":2,"to":1,"time":2,"kept":0,"moves":[]}'])("ignores %s", (other) =>
    expect(withPostscript(save, other)).toBe(save),
  );
});
