import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadRoom } from "../support/table";

const folder = join(__dirname, "../fixtures/traces");
const files = readdirSync(folder).filter((name) => name.endsWith(".json"));

test.each(files)("matches the Java frame for frame: %s", (file) => {
  const trace = JSON.parse(readFileSync(join(folder, file), "utf8"));
  const { setup, frame } = loadRoom(trace.room);
  const frames = trace.frames.map(({ mouse }) => ({
    mouse,
    out: frame(mouse[0], mouse[1], mouse[2] === 1),
  }));
  expect({ room: trace.room, setup, frames }).toEqual(trace);
});
