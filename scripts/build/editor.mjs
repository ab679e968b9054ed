// Writes what the editor cannot fetch from disk: the games to start from, its own art, and the files of an export.
import { writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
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

/** Writes a game as a script of its own, and its cover. Returns what its card under New needs. */
function writeLateGame({ path, room }) {
  const { game, roomPaths, pictures } = readGameFrom(room);
  const script = `editor-${basename(path, ".html")}.js`;
  const shown = game.opening?.picture ?? game.rooms[0].background;
  const picture = pictures.find(({ name }) => name === shown);
  const cover = basename(script, ".js") + extname(picture.path);
  writeFileSync(`dist/${cover}`, picture.bytes);
  writeFileSync(`dist/${script}`, `document.currentScript.game = ${JSON.stringify(pack(room))};\n`);
  const [rooms, things] = [new Set(roomPaths).size, game.things.length];
  return { title: game.title, rooms, things, cover, script };
}

export function writeEditorData(pages, links) {
  const shipped = pages.filter((page) => !page.isLoadedLate).map(({ room }) => pack(room));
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
    lateGames: pages.filter((page) => page.isLoadedLate).map(writeLateGame),
    quiz: packFolder("assets/class-game"),
    art: packFolder("assets/editor"),
  };
  writeFileSync("dist/editorData.js", `window.escapeRoomEditor = ${JSON.stringify(data)};\n`);
}
