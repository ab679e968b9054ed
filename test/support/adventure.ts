import { createMockP5 } from "../../src";
import { Adventure } from "../../src/adventure/Adventure";
import { Session } from "../../src/adventure/session/Session";
import { readRooms } from "./games";
import { createTable } from "./table";

/** A session on the six-member mock, after replaying `moves`. */
export function startSession({ game, pictures }, moves = []) {
  const sizes = new Map(pictures.map((picture) => [`images/${picture.name}.png`, picture]));
  const mock = createMockP5({ sizeOf: (path) => sizes.get(path) });
  const host = { now: () => 0, playSound() {}, openPanel() {}, drawTransformed() {} };
  const messages = [];
  const session = new Session(
    mock.processing,
    game,
    host,
    { onMessage: (line) => messages.push(line), onMove() {} },
    moves,
  );
  messages.push(...session.earlierMessages);
  const frame = (x, y, pressed) => (mock.setMouse(x, y, pressed), session.draw());
  frame(-1, -1, false);
  return {
    session,
    messages,
    frame,
    thing: (name) => session.adventure.things.find((thing) => thing.hasName(name)),
  };
}

export { makeStep } from "../../src/web/editor/makeStep";

/** Starts a game that has been read, on the six-member mock. */
export function start({ game, pictures }) {
  const sizes = new Map(pictures.map((picture) => [`images/${picture.name}.png`, picture]));
  const table = createTable((path) => sizes.get(path));
  const host = {
    time: 0,
    sounds: [],
    panels: [],
    transformed: [],
    now: () => host.time,
    playSound: (name) => host.sounds.push(name),
    openPanel: (thing) => host.panels.push(thing),
    drawTransformed: (_, x, y, degrees, scale) => host.transformed.push({ x, y, degrees, scale }),
  };
  const adventure = new Adventure(table.processing, game, host);
  adventure.settings();
  adventure.setup();
  const setup = table.take();

  function frame(x = -1, y = -1, pressed = false) {
    table.setMouse(x, y, pressed);
    host.transformed = [];
    adventure.draw();
    return table.take();
  }
  const only = (sign, log) =>
    log.filter((entry) => entry.startsWith(sign)).map((entry) => entry.slice(2));
  /** Presses at the first point and lets go at the last. Returns what was printed. */
  const drag = (...points) =>
    only(
      "P",
      [
        frame(...points[0]),
        ...points.map((point) => frame(...point, true)),
        frame(...points.at(-1)),
      ].flat(),
    );

  return {
    adventure,
    host,
    table,
    setup,
    frame,
    drag,
    click: (x, y) => drag([x, y], [x, y]),
    /** The names of the pictures that the next frame draws plainly, after the background. */
    seen: () =>
      only("I", frame())
        .slice(1)
        .map((entry) => entry.split(" ")[0]),
    carried: () => adventure.inventory.items.map((item) => item.data.name),
  };
}

export function play(rooms, extraFiles) {
  const reading = readRooms(rooms, extraFiles);
  expect(reading.said).toEqual([]);
  return start(reading);
}
