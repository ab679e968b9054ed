import { println } from "../../src";
import { Adventure } from "../../src/adventure/Adventure";
import { messagesTo } from "../../src/adventure/session/history";
import { Session } from "../../src/adventure/session/Session";
import { readRooms } from "./games";
import { createTable } from "./table";

function sizesIn(pictures) {
  const sizes = new Map(pictures.map((picture) => [`images/${picture.name}.png`, picture]));
  return (path) => sizes.get(path);
}

function open(canvas, session, host) {
  const adventure = new Adventure(canvas, session, host);
  adventure.settings();
  adventure.setup();
  return adventure;
}

/**
 * A session and its sketch, after replaying `moves`. `frame` returns what it drew.
 * `session.goBackTo(entry)` returns to any earlier `session.latest`, at no cost.
 */
export function startSession({ game, pictures }, moves = []) {
  const [messages, sounds, panels] = [[], [], []];
  const sizeOf = sizesIn(pictures);
  const names = new Map();
  let drawn = [];
  const canvas = {
    size() {},
    loadImage(path) {
      const { width, height } = sizeOf(path);
      const image = { width, height };
      names.set(image, path.slice(7, -4));
      return image;
    },
    image: (image, x, y) => drawn.push(`${names.get(image)} ${x} ${y}`),
    drawTransformed: (image, x, y, degrees, scale) =>
      drawn.push(`${names.get(image)} ${x} ${y} ${+degrees.toFixed(2)}° ×${+scale.toFixed(3)}`),
  };
  const listener = {
    onMessage: (line) => messages.push(line),
    onSound: (name) => sounds.push(name),
    onMove() {},
  };
  const session = new Session(game, listener, moves);
  messages.push(...messagesTo(session.latest));
  const host = { now: () => 0, updatesPerSecond: 60, openPanel: (thing) => panels.push(thing) };
  const adventure = open(canvas, session, host);

  function frame(mouseX = -1, mouseY = -1, mousePressed = false) {
    Object.assign(canvas, { mouseX, mouseY, mousePressed });
    drawn = [];
    adventure.draw();
    return drawn;
  }
  frame();
  const idOf = (name) => game.things.find((thing) => thing.name === name).id;
  return {
    session,
    adventure,
    messages,
    sounds,
    panels,
    frame,
    thing: (name) => adventure.thing(idOf(name)),
    /** As the keyboard does. */
    perform: (name, { on, ...rest } = {}) =>
      adventure.perform({ thing: idOf(name), on: on && idOf(on), ...rest }),
  };
}

/** Starts a game that has been read, on the six-member mock. */
export function start({ game, pictures }, moves = []) {
  const table = createTable(sizesIn(pictures));
  const host = {
    time: 0,
    sounds: [],
    panels: [],
    transformed: [],
    now: () => host.time,
    openPanel: (thing) => host.panels.push(thing),
  };
  const drawTransformed = (_, x, y, degrees, scale) =>
    host.transformed.push({ x, y, degrees, scale });
  const listener = { onMessage: println, onSound: (name) => host.sounds.push(name), onMove() {} };
  const session = new Session(game, listener, moves);
  messagesTo(session.latest).forEach((message) => println(message));
  const canvas = Object.create(table.processing, {
    drawTransformed: { value: drawTransformed },
    isSecondClick: { value: false, writable: true },
  });
  const adventure = open(canvas, session, host);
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
    session,
    host,
    canvas,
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
    carried: () => session.scene.carried.map((id) => game.things[id].name),
  };
}

export function play(rooms, extraFiles) {
  const reading = readRooms(rooms, extraFiles);
  expect(reading.said).toEqual([]);
  return start(reading);
}
