// The game page beside a bare p5 sketch of the same scene.
import { copyFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../chromium.js";
import { root } from "../importSource.mjs";
import { writeBareSketch } from "./bareSketch.mjs";
import {
  alternate,
  exportRoom,
  mainThreadLoad,
  median,
  ms,
  ratioRow,
  viewport,
} from "./measure.mjs";

const KOALA = { x: 400, y: 130 };
/** The computer center, as the first release exported it. */
const RELEASED_BYTES = 1_303_276;

/** Runs in both pages: notes when the first frame is on the canvas, and how long frames take. */
function instrument() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  window.firstFrame = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      drawImage.apply(this, args);
      if (!this.canvas.isConnected) return;
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      queueMicrotask(() => {
        this.getImageData(0, 0, 1, 1);
        resolve(performance.now());
      });
    };
  });
  window.plainFrame = window.requestAnimationFrame.bind(window);
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    window.plainFrame((now) => {
      const start = performance.now();
      callback(now);
      window.frameTimes.push(performance.now() - start);
    });
}

/** Runs in the page: notes how many frames pass between each press and its message. */
function countFramesToAnswer() {
  let frame = 0;
  const presses = [];
  window.delays = [];
  (function tick() {
    frame++;
    window.plainFrame(tick);
  })();
  window.addEventListener("pointerdown", () => presses.push(frame), true);
  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    added.forEach(() => window.delays.push(frame - presses.shift()));
  }).observe(document.querySelector("[role=log]") ?? document.head, { childList: true });
}

/** Runs in the page: keeps the pointer moving, so that the game has to draw every frame. */
async function timeBusyFrames() {
  const canvas = document.querySelector("canvas");
  for (let frame = 0; frame < 90; frame++) {
    const move = { isPrimary: true, clientX: 100 + frame, clientY: 100 };
    canvas.dispatchEvent(new PointerEvent("pointermove", move));
    await new Promise((resolve) => window.plainFrame(resolve));
  }
  return window.frameTimes.slice(30);
}

function writeCrowdedRoom(folder) {
  const art = (name) => join(root, "assets/images", `${name}.svg`);
  const lines = ["computerCenter", "A crowd."];
  copyFileSync(art("computerCenter"), join(folder, "computerCenter.svg"));
  for (let index = 0; index < 1000; index++) {
    copyFileSync(art("key"), join(folder, `key${index}.svg`));
    lines.push(`C: key${index}: ${(index % 40) * 19}: ${Math.floor(index / 40) * 23}: A key.`);
  }
  writeFileSync(join(folder, "crowd.room"), lines.join("\n"));
  return join(folder, "crowd.room");
}

/** A key dragged to and fro, to a new place each time, so that no move can be forgotten. */
function saveOf(count) {
  const moves = Array.from({ length: count }, (_, index) => [
    { thing: { room: "computerCenter", name: "koala" }, orders: [{ do: "press", under: [0] }] },
    {
      thing: { room: "computerCenter", name: "key" },
      orders: [{ do: "put", thing: 0, x: index % 300, y: 400 + Math.floor(index / 300) }],
    },
  ]).flat();
  const save = { format: "p5-escape-room save", version: 2, title: "Computer Center" };
  return JSON.stringify({
    ...save,
    fingerprint: "",
    moves: moves.slice(-count),
    beforeRestarts: [],
  });
}

/** Runs in the page: the mean time of an Undo with its saving and layout, each after a fresh move. */
async function timeUndo() {
  const find = (name) => [...document.querySelectorAll("button")].find(name);
  const undo = find(({ textContent }) => textContent === "Undo");
  const robot = find(({ ariaLabel }) => ariaLabel === "robot");
  const frame = () => new Promise((resolve) => window.plainFrame(resolve));
  let total = 0;
  for (let count = 0; count < 40; count++) {
    robot.click();
    await frame().then(frame);
    const start = performance.now();
    undo.click();
    document.body.getBoundingClientRect();
    total += performance.now() - start;
    await frame().then(frame);
  }
  if (find(({ ariaLabel }) => ariaLabel === "batteries")) throw new Error("Undo did nothing.");
  return total / 40;
}

function sizeRow(bytes) {
  const ratio = bytes / RELEASED_BYTES;
  const [ours, released] = [bytes, RELEASED_BYTES].map((count) => count.toLocaleString("en"));
  const result = `${ours} bytes beside ${released} for the first release, ${ratio.toFixed(3)}×`;
  return { name: "the export", result, target: "under 1.1×", met: ratio < 1.1 };
}

export default async function* measure(scratch) {
  const browser = await launchChromium();
  const pagesFor = (room, name) => [
    exportRoom(room, join(scratch, `${name}.html`)),
    writeBareSketch(room, join(scratch, `${name}-bare.html`)),
  ];
  async function visit(address, work) {
    const page = await browser.newPage({ viewport, hasTouch: true });
    await page.addInitScript(instrument);
    await page.goto(address);
    const result = await work(page, await page.evaluate(() => window.firstFrame));
    await page.close();
    return result;
  }
  const compare = (rounds, pages, work) =>
    alternate(rounds, ...pages.map((address) => () => visit(address, work)));

  try {
    const pages = pagesFor(join(root, "rooms/computerCenter.room"), "game");
    yield sizeRow(statSync(join(scratch, "game.html")).size);

    const firstFrames = await compare(21, pages, (_, firstFrame) => firstFrame);
    yield ratioRow("first frame", ...firstFrames, "bare p5", 0.5);

    const index = pathToFileURL(join(root, "index.html")).href;
    const indexFrames = await compare(11, [index, pages[1]], (_, firstFrame) => firstFrame);
    yield ratioRow("first frame of index.html", ...indexFrames, "bare p5", 0.5);

    const [idle, bareIdle] = await compare(1, pages, async (page) => {
      await page.waitForTimeout(1000);
      return mainThreadLoad(page, 3);
    });
    const result = `${ms(idle)} a second beside ${ms(bareIdle)} for bare p5`;
    yield { name: "untouched room", result, target: "under 5 ms", met: idle < 5 };

    const hits = {
      clicks: (page, x, y) => page.mouse.click(x, y),
      taps: (page, x, y) => page.touchscreen.tap(x, y),
    };
    for (const [name, hit] of Object.entries(hits)) {
      const [{ delays }, { clicksSeen }] = await compare(1, pages, async (page) => {
        await page.evaluate(countFramesToAnswer);
        const { x, y } = await page.locator("canvas").boundingBox();
        for (let count = 0; count < 50; count++) await hit(page, x + KOALA.x, y + KOALA.y);
        await page.waitForTimeout(200);
        return page.evaluate(() => ({ delays: window.delays, clicksSeen: window.clicksSeen }));
      });
      const slowest = Math.max(...delays);
      yield {
        name: `instant ${name}`,
        result: `${delays.length} of 50 seen, each within ${slowest} frame(s); bare p5 saw ${clicksSeen}`,
        target: "50 of 50, within 2 frames",
        met: delays.length === 50 && slowest <= 2,
      };
    }

    const undoAfter = (count) => () =>
      visit(pages[0], async (page) => {
        await page.evaluate((text) => {
          localStorage.setItem(`p5-escape-room:save:${location.pathname}:Computer Center`, text);
        }, saveOf(count));
        await page.reload();
        await page.getByRole("log").getByText(/koala/i).last().waitFor();
        return page.evaluate(timeUndo);
      });
    const undos = await alternate(5, undoAfter(5000), undoAfter(5));
    yield ratioRow("Undo after 5,000 moves", ...undos, "5 moves", 1.5);

    const crowd = pagesFor(writeCrowdedRoom(scratch), "crowd");
    const frames = await compare(5, crowd, async (page) =>
      page
        .waitForFunction(() => window.p5)
        .then(async () => median(await page.evaluate(timeBusyFrames))),
    );
    yield ratioRow("frame of 1,000 things", ...frames, "bare p5", 1.2);
  } finally {
    await browser.close();
  }
}
