import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../chromium.js";
import { importSource, root } from "../importSource.mjs";
import { botDirection } from "./mazeBot.js";
import { alternate, FRAME_MS, mainThreadLoad, ms } from "./measure.mjs";

const { Maze, soundBoard, capManRules, theseusRules } = importSource(
  ...["Maze", "readBoard", "capManRules", "theseusRules"].map((name) => `src/maze/${name}`),
);
const board = (name) => soundBoard(readFileSync(join(root, "mazes", `${name}.maze`), "utf8"));

/** The bot plays first, so that only the engine is timed. */
async function engineRow(name, rules) {
  const turns = [];
  for (const maze = new Maze(rules, 1); !["over", "won"].includes(maze.phase); maze.tick()) {
    turns.push(botDirection(maze));
    maze.steer(turns.at(-1));
  }
  const [time] = await alternate(11, () => {
    const start = performance.now();
    const maze = new Maze(rules, 1);
    for (const turn of turns) {
      maze.steer(turn);
      maze.tick();
    }
    return performance.now() - start;
  });
  const speed = (turns.length * FRAME_MS) / time;
  return {
    name: `engine, ${name}`,
    result: `${Math.round(turns.length / 60)} s of play in ${ms(time)}, ${Math.round(speed)}× real time`,
    target: "at least 1,000×",
    met: speed >= 1000,
  };
}

async function frameRow(browser, name, openingSeconds) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(pathToFileURL(join(root, "dist", `${name}.html`)).href);
  await page.keyboard.press("Enter");
  await page.waitForTimeout(openingSeconds * 1000);
  await page.keyboard.press("ArrowRight");
  await page.evaluate(() => {
    const start = performance.now();
    let frames = 0;
    const count = () => (frames++, requestAnimationFrame(count));
    count();
    window.framesASecond = () => (frames * 1000) / (performance.now() - start);
  });
  const load = await mainThreadLoad(page, 3, [
    "ScriptDuration",
    "LayoutDuration",
    "RecalcStyleDuration",
  ]);
  const rate = await page.evaluate(() => window.framesASecond());
  if ((await page.locator("[data-score]").textContent()) === "0")
    throw new Error(`${name} did not play.`);
  await page.close();
  return {
    name: `a frame's script and layout, ${name}`,
    result: `${ms(load / rate)} at ${Math.round(rate)} frames a second, ${(load / rate / FRAME_MS).toFixed(2)} of a 60 Hz frame`,
    target: "at most 0.25",
    met: load / rate <= FRAME_MS / 4,
  };
}

export default async function* measure() {
  yield await engineRow("Theseus", theseusRules(["minotaur", "hydra", "fleece"].map(board)));
  yield await engineRow("Cap-Man", capManRules(board("cap-man")));
  const browser = await launchChromium();
  try {
    yield await frameRow(browser, "theseus", 0.3);
    yield await frameRow(browser, "cap-man", 4);
  } finally {
    await browser.close();
  }
}
