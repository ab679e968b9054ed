// Writes the data and the pages of the shipped games.
import { writeFileSync } from "node:fs";
import { posix } from "node:path";
import { importSource } from "../importSource.mjs";

export const PAGES = [
  { title: "Computer Center", path: "index.html", room: "rooms/computerCenter.room" },
  { title: "The Last Light", path: "dist/lighthouse.html", room: "rooms/lighthouse/start.room" },
];

function linksFrom(path) {
  return PAGES.filter((page) => page.path !== path).map(({ title, path: target }) => ({
    title,
    href: posix.relative(posix.dirname(path), target),
  }));
}

function pageWith(title, style, scripts) {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="../assets/images/koala.png">
<link rel="stylesheet" href="${style}">
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
${scripts.map((script) => `<script src="${script}"></script>`).join("\n")}
</body>
</html>
`;
}

export function buildPages() {
  const { readGameFrom, bundleGame, bundleScript } = importSource(
    "src/cli/readGame",
    "src/export/gameBundle",
  );
  for (const { title, path, room } of PAGES) {
    const bundle = { ...bundleGame(readGameFrom(room)), links: linksFrom(path) };
    for (const problem of bundle.problems) console.error(problem);
    const data = `${path === "index.html" ? "computerCenter" : posix.basename(path, ".html")}.js`;
    writeFileSync(`dist/${data}`, bundleScript(bundle));
    if (path !== "index.html")
      writeFileSync(path, pageWith(title, "player.css", ["p5.min.js", data, "player.js"]));
  }
}
