import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../chromium.js";
import { root } from "../importSource.mjs";
import { FRAME_MS, median, ms } from "./measure.mjs";

const SIZES = [
  { things: 200, frames: 3, rounds: 30 },
  { things: 4500, frames: 15, rounds: 12 },
];
const CHEST = '.piece[aria-label="chest"]';
const AFTER_Y = ": Out.: !win";

const roomOf = (things) =>
  [
    "computerCenter",
    "Busy.",
    ...Array.from({ length: things - 1 }, (_, n) => [
      `C: thing${n}: ${(n % 20) * 26}: ${Math.floor((n * 500) / things)}: Number ${n}.: thing${(n + 1) % (things - 1)}`,
      `picture: thing${n}: key`,
    ]).flat(),
    `C: chest: 620: 310${AFTER_Y}`,
  ].join("\n");

/** Runs in the page: the time from the next such event to the end of the frame that shows its effect. */
function watch([type, selector]) {
  const shown = document.querySelector(selector);
  const read = () => shown.value + shown.style.top;
  const before = read();
  window.latency = new Promise((resolve) => {
    const onEvent = ({ timeStamp }) => {
      // A message posted during a frame arrives once that frame is painted.
      const afterFrame = new MessageChannel();
      const wait = () => requestAnimationFrame(() => afterFrame.port2.postMessage(read()));
      afterFrame.port1.onmessage = ({ data }) =>
        data === before ? wait() : resolve(performance.now() - timeStamp);
      wait();
    };
    document.addEventListener(type, onEvent, { capture: true, once: true });
    setTimeout(() => resolve(null), 30_000);
  });
}

async function timed(page, type, selector, act) {
  await page.evaluate(watch, [type, selector]);
  await act();
  const latency = await page.evaluate(() => window.latency);
  if (latency === null) throw new Error(`A ${type} did not move its thing.`);
  return latency;
}

async function retypeDigit(page, round) {
  await page.keyboard.press("Shift+ArrowLeft");
  return timed(page, "keydown", CHEST, () => page.keyboard.press(String(round % 2 ? 3 : 7)));
}

async function drag(page, round, timing) {
  const { x, y, width, height } = await page.locator(CHEST).boundingBox();
  const [across, down] = [x + width / 2, y + height / 2];
  await page.mouse.move(across, down);
  await page.mouse.down();
  const move = await timed(page, "pointermove", CHEST, () =>
    page.mouse.move(across, down + (round % 2 ? 20 : -20)),
  );
  const release = await timed(page, "pointerup", '[aria-label="From the top"]', () =>
    page.mouse.up(),
  );
  return { move, release }[timing];
}

/** Each goes on from where the one before has left the page. */
const ACTIONS = {
  "keystroke in the text": {
    async prepare(page) {
      for (let left = AFTER_Y.length; left > 0; left--) await page.keyboard.press("ArrowLeft");
    },
    act: retypeDigit,
  },
  "keystroke in a form": {
    async prepare(page) {
      await page.locator('[role="tab"]:text-is("Details")').click();
      await page.locator('[aria-label="From the top"]').press("End");
    },
    act: retypeDigit,
  },
  "move of a drag": { act: (page, round) => drag(page, round, "move") },
  "release of a drag": { act: (page, round) => drag(page, round, "release") },
};

async function openWith(browser, things) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(pathToFileURL(join(root, "dist/editor.html")).href);
  await page.getByRole("button", { name: "Computer Center" }).click();
  await page.getByRole("tab", { name: "Text" }).click();
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  // A browser takes minutes to insert so many lines as if they were typed.
  await page.locator(".cm-content").evaluate((content, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, roomOf(things));
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.waitForFunction(
    (count) => document.querySelectorAll(".piece img").length === count,
    things,
  );
  return page;
}

export default async function* measure() {
  const browser = await launchChromium();
  try {
    for (const { things, frames, rounds } of SIZES) {
      const page = await openWith(browser, things);
      for (const [name, { prepare, act }] of Object.entries(ACTIONS)) {
        await prepare?.(page);
        const latencies = [];
        for (let round = 0; round < rounds; round++) {
          latencies.push(await act(page, round));
          // Some pauses are long enough for the proof to start.
          await page.waitForTimeout(120 + (round % 4) * 90);
        }
        const inFrames = (time) => `${ms(time)}, ${(time / FRAME_MS).toFixed(1)} frames`;
        yield {
          name: `${name} to painted room, ${things.toLocaleString("en")} things`,
          result: `median ${inFrames(median(latencies))}; slowest of ${rounds} ${inFrames(Math.max(...latencies))}`,
          target: `median within ${frames} frames`,
          met: median(latencies) <= frames * FRAME_MS,
        };
      }
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
