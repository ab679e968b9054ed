// Writes what the editor cannot fetch from disk: the games to start from, its own art, and the files of an export.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { importSource } from "../importSource.mjs";

const { readGameFrom, readPlayerFiles, readPackageFolder, readPackageText } = importSource(
  "src/cli/readGame",
  "src/cli/packageFiles",
);

const base64 = (bytes) => Buffer.from(bytes).toString("base64");

/** A game in the layout of `escape-room new`, with only the files that it uses. */
function pack(room) {
  const { game, roomPaths, pictures, sounds } = readGameFrom(room);
  const under =
    (folder) =>
    ({ path, bytes }) => [`${folder}/${basename(path)}`, base64(bytes)];
  const rooms = [...new Set(roomPaths)]
    .map((path) => ({ path, bytes: readPackageText(path) }))
    .map(under("rooms"));
  const files = Object.fromEntries([
    ...rooms,
    ...pictures.filter(({ path }) => path !== "").map(under("images")),
    ...sounds.map(under("sounds")),
  ]);
  return { title: game.title, start: rooms[0][0], files };
}

function packFolder(folder) {
  return Object.fromEntries(
    [...readPackageFolder(folder)].map(([path, bytes]) => [path, base64(bytes)]),
  );
}

export function writeEditorData(rooms, links) {
  const shipped = rooms.map((room) => pack(room));
  const text = readPackageText("assets/new-game/rooms/start.room");
  const pictures = Object.entries(shipped[0].files).filter(
    ([path]) =>
      path.startsWith("images/") &&
      new RegExp(`^(\\w: )?${basename(path, ".svg")}\\b`, "m").test(text),
  );
  const example = {
    title: /^title: (.*)/.exec(text)[1],
    start: "rooms/start.room",
    files: { "rooms/start.room": base64(text), ...Object.fromEntries(pictures) },
  };
  const data = {
    player: readPlayerFiles(),
    links,
    games: [example, ...shipped],
    quiz: packFolder("assets/class-game"),
    art: packFolder("assets/editor"),
  };
  writeFileSync("dist/editorData.js", `window.escapeRoomEditor = ${JSON.stringify(data)};\n`);
}
