import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprintOf } from "../../src/adventure/session/fingerprint";
import { readSave, writeSave } from "../../src/adventure/session/saveFile";
import { readGameFrom } from "../../src/cli/readGame";
import { startSession } from "../support/adventure";
import { root } from "../support/files";
import { readRooms } from "../support/games";

const WAV = "RIFF....WAVEfmt ";
const records = readFileSync(
  process.env.PLAY ?? join(root, "test/fixtures/released/play.jsonl"),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line, index) => [index + 1, JSON.parse(line)]);

/** A scene is recorded as its difference from the one before: the arguments of a splice. */
const after = (scene, change) => (change ? scene.toSpliced(...change) : scene);

test.each(records)("game %i plays and resumes as in the release", (_, record) => {
  const reading = record.path
    ? readGameFrom(join(root, record.path))
    : readRooms(record.rooms, { "bell.wav": WAV, "horn.wav": WAV });
  const { session, frame, messages, sounds, panels } = startSession(reading);
  let { scene } = record;
  expect(frame()).toEqual(scene);

  for (const { path, panel, finish, said = [], ...gesture } of record.gestures) {
    const [known, end] = [messages.length, path.slice(-2)];
    frame(path[0], path[1]);
    for (let index = 0; index < path.length; index += 2) frame(path[index], path[index + 1], true);
    const held = frame(...end, true);
    frame(...end);
    const [opened] = panels.splice(0);
    if (finish) opened?.finish();
    const wanted = after(scene, gesture.held);
    scene = after(wanted, gesture.after);
    expect([
      path,
      held,
      opened?.data.name,
      messages.slice(known),
      sounds.splice(0),
      frame(),
    ]).toEqual([path, wanted, panel, said, gesture.sounds ?? [], scene]);
  }
  expect(session.isWon).toBe(record.isWon);
  // The Last Light has had lines added since, so its saves are known by their title and moves.
  if (record.path !== "rooms/lighthouse")
    expect(fingerprintOf(reading.game)).toBe(record.save.fingerprint);

  const own = writeSave({ ...readSave(JSON.stringify(record.save)), moves: session.moves });
  for (const text of [JSON.stringify(record.save), own]) {
    const resumed = startSession(reading, readSave(text).moves);
    expect([resumed.frame(), resumed.messages, resumed.session.misfits]).toEqual([
      scene,
      messages,
      [],
    ]);
    expect(resumed.session.state).toEqual(session.state);
  }
});

test("a game keeps its fingerprint, though its default label is no longer the release's", () => {
  const { game } = readRooms(["C: doorNoTwo: 0: 0: Shut."]);
  expect([game.things[0].label, fingerprintOf(game)]).toEqual(["door no two", "fc631411-1b6"]);
});
