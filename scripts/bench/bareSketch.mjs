import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../importSource.mjs";

function sketch(p, urls, scene) {
  const images = {};
  let wasPressed = false;
  window.clicksSeen = 0;
  p.preload = () =>
    Object.entries(urls).forEach(([name, url]) => (images[name] = p.loadImage(url)));
  p.setup = () => p.createCanvas(800, 600);
  p.draw = () => {
    for (const [name, x, y] of scene) p.image(images[name], x, y);
    if (p.mouseIsPressed && !wasPressed) window.clicksSeen++;
    wasPressed = p.mouseIsPressed;
  };
}

/** Writes the plainest p5 page that shows a room's pictures, and returns its address. */
export function writeBareSketch(roomFile, page) {
  const [background, , ...lines] = readFileSync(roomFile, "utf8").trim().split("\n");
  const things = lines.map((line) => line.split(": "));
  const scene = things
    .filter(([letter]) => letter === letter.toUpperCase())
    .map(([, name, x, y]) => [name, Number(x), Number(y)]);
  const urls = {};
  for (const name of [background, ...things.map(([, name]) => name)]) {
    const bytes = readFileSync(join(root, "assets/images", `${name.replace(/\d+$/, "")}.svg`));
    urls[name] = `data:image/svg+xml;base64,${bytes.toString("base64")}`;
  }
  const p5 = readFileSync(join(root, "dist/p5.min.js"), "utf8");
  const data = [urls, [[background, 0, 0], ...scene]].map((value) => JSON.stringify(value));
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><body style="margin:0"><script>${p5}</script>
<script>new p5((p) => (${sketch})(p, ${data}))</script>`,
  );
  return pathToFileURL(page).href;
}
