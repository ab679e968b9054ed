// Writes the pages, and the data that each needs.
import { writeFileSync } from "node:fs";
import { posix } from "node:path";
import { importSource } from "../importSource.mjs";
import { writeEditorData } from "./editor.mjs";

const { readGameFrom, bundleGame, bundleScript, partsFor, EDITOR_PARTS, hasStyle, escapeMarkup } =
  importSource(
    "src/cli/readGame",
    "src/export/gameBundle",
    "src/export/pageParts",
    "src/cli/packageFiles",
    "src/room/escapeMarkup",
  );

const PAGES = [
  { title: "Computer Center", path: "index.html", room: "rooms/computerCenter.room" },
  { title: "The Last Light", path: "dist/lighthouse.html", room: "rooms/lighthouse/start.room" },
  // Its art belongs to its own scenes, and the editor loads it only when it is chosen.
  {
    title: "Only the Sunny Hours",
    path: "dist/sundial.html",
    room: "rooms/sundial/start.room",
    isLoadedLate: true,
  },
  { title: "Theseus", path: "dist/theseus.html", maze: "theseus" },
  { title: "Cap-Man", path: "dist/cap-man.html", maze: "cap-man", needsP5: true },
  { title: "Editor", path: "dist/editor.html" },
];

/** The player runs this once the room is on show. */
const LATE_P5 = '<script type="text/plain" id="p5-script" src="p5.min.js"></script>';

function linksFrom(path) {
  return PAGES.filter((page) => page.path !== path).map(({ title, path: target }) => ({
    title,
    href: posix.relative(posix.dirname(path), target),
  }));
}

function pageWith(title, styles, scripts, bodyAttributes = "") {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="../assets/images/koala.png">
${styles
  .filter(hasStyle)
  .map((style) => `<link rel="stylesheet" href="${style}.css">`)
  .join("\n")}
</head>
<body${bodyAttributes}>
<noscript>This page needs JavaScript.</noscript>
${scripts.map((script) => (script === LATE_P5 ? script : `<script src="${script}.js"></script>`)).join("\n")}
</body>
</html>
`;
}

function writeRoomPage({ title, path, room }) {
  const bundle = { ...bundleGame(readGameFrom(room)), links: linksFrom(path) };
  for (const problem of bundle.problems) console.error(problem);
  const data = path === "index.html" ? "computerCenter" : posix.basename(path, ".html");
  writeFileSync(`dist/${data}.js`, bundleScript(bundle));
  if (path === "index.html") return;
  const parts = partsFor(bundle.game);
  writeFileSync(path, pageWith(title, ["player", ...parts], [data, ...parts, "player", LATE_P5]));
}

function writeMazePage({ title, path, maze, needsP5 }) {
  const attributes = ` data-maze="${maze}" data-links="${escapeMarkup(JSON.stringify(linksFrom(path)))}"`;
  const scripts = needsP5 ? ["p5.min", maze] : [maze];
  writeFileSync(path, pageWith(title, ["theme", maze], scripts, attributes));
}

function writeEditorPage({ title, path }) {
  writeEditorData(
    PAGES.filter(({ room }) => room),
    linksFrom(path),
  );
  writeFileSync(
    path,
    pageWith(
      title,
      ["editor", ...EDITOR_PARTS],
      ["p5.min", "editorData", ...EDITOR_PARTS, "editor"],
    ),
  );
}

export function buildPages() {
  for (const page of PAGES)
    (page.room ? writeRoomPage : page.maze ? writeMazePage : writeEditorPage)(page);
}
