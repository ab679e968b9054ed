import { createMockP5, EscapeRoom, setOutput, Thing } from "../../src";

/** A mock p5 that things are connected to, and a log of all that is drawn and printed. */
export function createTable(sizeOf?) {
  const log: string[] = [];
  const mock = createMockP5({
    sizeOf,
    onCall: (call) => {
      if (call.method === "image") log.push(`I ${call.path.slice(7, -4)} ${call.x} ${call.y}`);
    },
  });
  Thing.setProcessing(mock.processing);
  setOutput((line) => log.push(`P ${line}`));
  return {
    ...mock,
    /** Returns what happened since the last call. */
    take: () => log.splice(0),
    update(thing, x, y, pressed) {
      mock.setMouse(x, y, pressed);
      return thing.update();
    },
  };
}

/** An EscapeRoom that has loaded `text`. */
export function loadRoom(text: string | null) {
  const table = createTable();
  const room = new EscapeRoom(table.processing, () => text);
  room.settings();
  room.setup();
  const frame = (x = -1, y = -1, pressed = false) => {
    table.setMouse(x, y, pressed);
    room.draw();
    return table.take();
  };
  return { table, room, frame, setup: table.take() };
}
