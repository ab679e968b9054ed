import { memoryFolder } from "../../src/room/files/folder";
import { formatProblem } from "../../src/room/problems/problem";
import { readGame } from "../../src/room/readGame";

const bytesOf = (content) => (typeof content === "string" ? Buffer.from(content) : content);

export const picture = (width = 50, height = 50) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`;

/** Reads exactly these files. The game starts in the first. */
export function readFiles(files) {
  const folder = memoryFolder(
    new Map(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])),
  );
  const reading = readGame(folder, Object.keys(files)[0]);
  return { ...reading, said: reading.problems.map(formatProblem) };
}

/** A picture for the wall and for each thing in `texts`: 50×50, or as in a name like `rug_90x20`. */
export function picturesFor(...texts) {
  const names = texts.flatMap((text) =>
    [...text.matchAll(/^\w: (\w+):/gm)].map((match) => match[1]),
  );
  return Object.fromEntries(
    ["wall", ...names].map((name) => [
      `images/${name}.svg`,
      name === "wall"
        ? picture(800, 600)
        : picture(...(/_(\d+)x(\d+)$/.exec(name)?.slice(1) ?? [])),
    ]),
  );
}

/** Reads rooms given as { name: [lines of things] }, or one room given as its lines. */
export function readRooms(rooms, extraFiles = {}) {
  const entries = Object.entries(Array.isArray(rooms) ? { a: rooms } : rooms);
  const files = Object.fromEntries(
    entries.map(([name, lines]) => [`${name}.room`, ["wall", `In ${name}.`, ...lines].join("\n")]),
  );
  return readFiles({ ...files, ...picturesFor(...Object.values(files)), ...extraFiles });
}

/** The same, with every thing's picture 3×3. */
export function readTinyRooms(rooms) {
  const names = Object.keys(picturesFor(Object.values(rooms).flat().join("\n"))).slice(1);
  return readRooms(rooms, Object.fromEntries(names.map((name) => [name, picture(3, 3)])));
}
