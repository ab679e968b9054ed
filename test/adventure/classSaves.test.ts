import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { keyOf } from "../../src/adventure/play/Scene";
import { fingerprintOf } from "../../src/adventure/session/fingerprint";
import { readSave, withPostscript, writePostscript } from "../../src/adventure/session/saveFile";
import { sceneOf } from "../../src/adventure/session/snapshot";
import { readSuspendData, writeSuspendData } from "../../src/adventure/session/suspendData";
import { readGameFrom } from "../../src/cli/readGame";
import { MOST_SCORM_PARTS, scormObstacle } from "../../src/export/scormPackage";
import { identityOf, isSameGame } from "../../src/room/game/identity";
import { startSession } from "../support/adventure";
import { root } from "../support/files";
import { picture, readFiles, readRooms, readTinyRooms } from "../support/games";
import { LIGHTHOUSE } from "../support/lighthouse";

const fixture = (name) => readFileSync(join(root, "test/fixtures/stored", name), "utf8");
const saved = readSave(fixture("class.save.v2.json"));
const { tally } = saved;
const classRoom = readFiles({
  "class.room": fixture("class.room"),
  "wall.svg": picture(800, 600),
  ...Object.fromEntries(["owl", "desk", "key", "map"].map((name) => [`${name}.svg`, picture()])),
});
const range = (length) => Array.from({ length }, (_, index) => index);
const randomBelow = (() => {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: 14, numRuns: 30_000 });
  return (limit) => numbers.pop() % limit;
})();

/** Suspends a session, and resumes it in another. */
function carriedOver(reading, session) {
  const text = writeSuspendData(session, identityOf(reading.game), tally);
  expect(text).toMatch(/^[\w.-]{1,4096}$/);
  const { moves, snapshot } = readSuspendData(text);
  const resumed = startSession(reading, moves).session;
  if (snapshot) resumed.standAt(sceneOf(resumed.book, snapshot));
  return { resumed, snapshot };
}

test("a stored save has its clock, its counts, what was said and the way back from a close-up", () => {
  const { session, messages } = startSession(classRoom, saved.moves);
  expect([classRoom.said, session.misfits, session.isWon, saved.identity]).toEqual([
    [],
    [],
    true,
    identityOf(classRoom.game),
  ]);
  expect(messages).toContain("Look in the desk.");
  expect(saved.moves.flatMap(({ orders }) => orders.map((order) => order.do))).toEqual(
    expect.arrayContaining(["say", "back"]),
  );
  expect(tally).toMatchObject({
    pupil: "Ana",
    attempt: {
      number: 2,
      result: { costs: { milliseconds: 245_000, hints: 2, wrong: 1, breaks: 1 } },
    },
  });
});

test("a postscript brings the tally up to date, and a damaged tally is refused", () => {
  const text = fixture("class.save.v2.json");
  const postscript = writePostscript({
    to: saved.time,
    time: 1,
    kept: 0,
    moves: [],
    tally: { ...tally, pupil: "Bo" },
  });
  expect(readSave(withPostscript(text, postscript)).tally.pupil).toBe("Bo");
  expect(readSave(text.replace(/"hints": ?2/, '"hints":-2'))).toBe("damaged");
});

test.each(["moves", "snapshot"])("stored suspend data with its %s resumes", (form) => {
  const data = readSuspendData(fixture(`class.${form}.suspend.v1.txt`));
  const { session } = startSession(classRoom, data.moves);
  const scene = form === "snapshot" ? sceneOf(session.book, data.snapshot) : session.scene;
  expect([keyOf(scene), data.tally.attempt]).toEqual([
    keyOf(startSession(classRoom, saved.moves).session.scene),
    tally.attempt,
  ]);
});

test.each([
  ["bookmark=3", "foreign"],
  ["2.abc", "newer"],
  ["1.!!", "damaged"],
  [fixture("class.moves.suspend.v1.txt").slice(0, 200), "damaged"],
])("suspend data %# is refused", (text, why) => expect(readSuspendData(text)).toBe(why));

test("a snapshot fits a translation, and no game with other things", () => {
  const { snapshot } = readSuspendData(fixture("class.snapshot.suspend.v1.txt"));
  const { book } = startSession(classRoom).session;
  const { things } = book.game;
  const changed = (fields) =>
    startSession({
      ...classRoom,
      game: { ...book.game, things: things.map((thing) => ({ ...thing, ...fields })) },
    }).session.book;
  expect(sceneOf(changed({ message: "Hola." }), snapshot)).not.toBeNull();
  expect(sceneOf(changed({ name: "other" }), snapshot)).toBeNull();
  expect(sceneOf(book, { ...snapshot, solved: [99] })).toBeNull();
});

test("The Last Light is suspended after every move with all its moves, and resumes", () => {
  const reading = readGameFrom(LIGHTHOUSE);
  const { moves } = readSave(fixture("lighthouse.save.v1.json"));
  let session = startSession(reading).session;
  for (const move of moves) {
    const played = startSession(reading, [...session.moves, move]).session;
    session = carriedOver(reading, played).resumed;
    expect([keyOf(session.scene), session.moves]).toEqual([keyOf(played.scene), played.moves]);
  }
  expect(session.isWon).toBe(true);
});

test("a game of 3,000 moves resumes exactly, though it is suspended every hundred", () => {
  const reading = readTinyRooms({
    a: range(40).flatMap((n) => [
      `var: v${n}: 0..99`,
      `C: b${n}: ${n * 9}: 0: B.`,
      `on: b${n}: always: Up.: v${n}=next`,
      `D: d${n}: ${n * 9}: 50: b0: D.`,
    ]),
  });
  const whole = startSession(reading).session;
  let session = startSession(reading).session;
  for (let count = 1; count <= 3000; count++) {
    const thing = randomBelow(80);
    const order =
      thing % 2
        ? { do: "put", thing, x: randomBelow(790), y: randomBelow(590) }
        : { do: "press", under: [thing] };
    for (const each of [whole, session]) each.perform({ commands: [order], aside: [] });
    if (count % 100 === 0) session = carriedOver(reading, session).resumed;
  }
  expect(whole.moves.length).toBe(3000);
  for (const resumed of [session, carriedOver(reading, whole).resumed])
    expect(keyOf(resumed.scene)).toBe(keyOf(whole.scene));
});

test("moves that changed nothing are the first to go", () => {
  const reading = readRooms([
    "C: bell: 0: 0: Ring.",
    "C: box: 100: 0: Open.: key",
    "c: key: 200: 0: Key.",
  ]);
  const { session, perform } = startSession(reading);
  perform("box");
  for (let count = 0; count < 30; count++) perform("bell");
  let latest = session.latest;
  for (let count = 0; count < 600; count++) latest = { ...latest, previous: latest };
  session.goBackTo(latest);
  expect(carriedOver(reading, session).resumed.moves).toMatchObject([{ thing: { name: "box" } }]);
});

test.each([
  ["variables", (n) => `var: v${n}: 0..999`],
  ["things", (n) => `D: t${n}: 0: 0: t${n ^ 1}: M.: t${(n + 2) % MOST_SCORM_PARTS}`],
  ["keypads", (n) => `K: t${n}: 0: 0: 1: M.: t${(n + 1) % MOST_SCORM_PARTS}`],
])("the largest game of %s fits, even with every value drawn at random", (_, line) => {
  const reading = readTinyRooms({ a: range(MOST_SCORM_PARTS).map(line) });
  const { game } = reading;
  expect([reading.said.slice(0, 1), scormObstacle(game)]).toEqual([[], null]);
  expect(scormObstacle({ ...game, rules: [{}] })).toContain(
    "1001 things, variables and rule lines",
  );
  const { session } = startSession(reading);
  const ids = game.things.map(({ id }) => id);
  const state = Uint16Array.from(session.book.variables.sizes, randomBelow);
  const solved = ids.filter(() => randomBelow(2));
  const places = new Map(ids.map((id) => [id, { x: randomBelow(800), y: randomBelow(600) }]));
  session.standAt({ ...session.scene, state, solved, places });
  expect(carriedOver(reading, session).resumed.scene).toMatchObject({ state, solved });
});

test("a released game has the fingerprint that its saves hold, and each new line changes one", () => {
  expect(fingerprintOf(readGameFrom(join(root, "rooms/computerCenter.room")).game)).toBe(
    readSave(fixture("restarted.save.v1.json")).fingerprint,
  );
  const lines = [
    "",
    "id: a",
    "language: es",
    "time: 5",
    "time: 5: stop",
    "hints: 1",
    "shape: 16:9",
    "ending: win: : Bye.",
    "ask: safe: Why?",
    "wrong: safe: No.",
    "note: safe: Hi.",
  ];
  const prints = lines.map((line) =>
    fingerprintOf(readRooms(["K: safe: 0: 0: 1: Open.", line]).game),
  );
  expect(new Set(prints).size).toBe(lines.length);
});

test.each([
  [
    ["title: A", "Q: map: 0: 0: Spain: Yes."],
    ["title: B", "language: es", "Q: map: 0: 0: España: Sí."],
    true,
  ],
  [["C: map: 0: 0: Hi."], ["C: map: 90: 0: Hi."], null],
  [["id: a", "C: map: 0: 0: Hi."], ["id: b", "C: map: 0: 0: Hi."], false],
  [["id: a", "C: map: 0: 0: Hi."], ["id: A", "C: box: 9: 9: Ho."], true],
])("whether %j and %j are one game: %s", (a, b, verdict) =>
  expect(isSameGame(...[a, b].map((lines) => identityOf(readRooms(lines).game)))).toBe(verdict),
);
