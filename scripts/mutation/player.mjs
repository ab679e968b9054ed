// Plays the shipped room as a person would: by looking at the screen and moving the mouse.
// It is the oracle for the grader's scores, so it uses nothing of the grader's.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";

export const [STOPS, NOTICED, UNNOTICED] = ["stops the game", "is noticed", "is not noticed"];

const root = join(import.meta.dirname, "../..");
/** What to click, or what to drag and onto what. */
const SOLUTION = [
  ["key", "chest"],
  ["robot"],
  ["batteries", "phoneNoPower"],
  ["phone"],
  ["manual"],
  ["tape", "tapeTarget"],
];
/** In pixels a frame. Someone who is stuck tries again with care. */
const [BRISK, CAREFUL] = [35, 3];
const FRAMES_IN_A_CLICK = 5;
const FRAMES_IN_A_PAUSE = 20;
const FROZEN_MS = 3000;
const MOST_IN_A_FRAME = 1000;

/** The page around the seven classes. Whatever would break the real one throws. */
function openPage(modules) {
  const page = { size: [100, 100], screen: [], said: [] };
  const loaded = new Map();
  const console = { log() {} };
  function require(path) {
    if (!loaded.has(path)) {
      const module = { exports: {} };
      loaded.set(path, module);
      new Function("module", "require", "console", modules[path])(module, require, console);
    }
    return loaded.get(path).exports;
  }
  let spent = 0;
  function spend() {
    if (++spent > MOST_IN_A_FRAME) throw new Error("The frame never ends.");
  }
  const applet = {
    mouseX: 0,
    mouseY: 0,
    mousePressed: false,
    size: (...size) => (page.size = size),
    loadImage(path) {
      const png = readFileSync(join(root, "assets", path));
      return { path, width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
    },
    image({ path, width, height }, x, y) {
      spend();
      const hides = (old) =>
        x <= old.x &&
        y <= old.y &&
        old.x + old.width <= x + width &&
        old.y + old.height <= y + height;
      const shown = page.screen.filter((old) => !hides(old));
      page.screen = [...shown, { path, x, y, width, height }];
    },
  };
  require("./processing").setOutput((line) => (spend(), page.said.push(line)));
  const readFile = (path) => readFileSync(join(root, path), "utf8");
  const game = new (require("./EscapeRoom").EscapeRoom)(applet, readFile);
  game.settings();
  game.setup();
  page.frame = (mouseX, mouseY, mousePressed) => {
    Object.assign(applet, { mouseX, mouseY, mousePressed });
    spent = 0;
    game.draw();
  };
  return page;
}

/** Returns what was on the page at each pause, or null if the game was not won. */
function playThrough(page, speed) {
  const pauses = [];
  let [x, y] = [0, 0];
  const hold = (frames, isPressed) => {
    for (let frame = 0; frame < frames; frame++) page.frame(x, y, isPressed);
  };
  const pause = () => {
    hold(FRAMES_IN_A_PAUSE, false);
    pauses.push(structuredClone([page.screen, page.said]));
  };
  const find = (name) => {
    const seen = page.screen.findLast(({ path }) => path === `images/${name}.png`);
    const middle = seen && [seen.x + (seen.width >> 1), seen.y + (seen.height >> 1)];
    return middle?.every((part, axis) => part >= 0 && part < page.size[axis]) ? middle : null;
  };
  const moveTo = ([toX, toY], isPressed) => {
    for (let left = Math.ceil(Math.hypot(toX - x, toY - y) / speed); left > 0; left--) {
      [x, y] = [x + Math.round((toX - x) / left), y + Math.round((toY - y) / left)];
      hold(1, isPressed);
    }
  };

  pause();
  for (const names of SOLUTION) {
    const spots = names.map(find);
    // A banner that shows before the last move leaves no game to win.
    if (spots.includes(null) || find("winner")) return null;
    spots.forEach((spot, index) => {
      moveTo(spot, index > 0);
      hold(FRAMES_IN_A_CLICK, true);
    });
    pause();
  }
  return find("winner") && pauses;
}

function play(files, speed) {
  const modules = Object.fromEntries(
    Object.entries(files).map(([file, text]) => [
      `./${file.replace(".ts", "")}`,
      transformSync(text, { loader: "ts", format: "cjs", target: "es2022" }).code,
    ]),
  );
  try {
    const run = () => playThrough(openPage(modules), speed);
    return runInNewContext("run()", { run }, { timeout: FROZEN_MS });
  } catch {
    return null;
  }
}

/**
 * Returns a function that tells how much harm a faulty copy of `reference` does. Its player goes
 * straight for the win and so notices little, which sets the grader the harder test.
 */
export function harmComparedWith(reference) {
  const right = play(reference, BRISK);
  if (right === null) throw new Error("The player cannot win with the reference.");
  return (files) => {
    const seen = play(files, BRISK);
    if (isDeepStrictEqual(seen, right)) return UNNOTICED;
    return (seen ?? play(files, CAREFUL)) ? NOTICED : STOPS;
  };
}
