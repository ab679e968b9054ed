import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../chromium.js";
import { root } from "../importSource.mjs";
import { FRAME_MS, median, ms } from "./measure.mjs";

const THINGS = 200;
const KEYSTROKES = 40;

const ROOM = [
  "computerCenter",
  "Busy.",
  ...Array.from({ length: THINGS - 1 }, (_, n) => [
    `C: thing${n}: ${(n % 20) * 36}: ${Math.floor(n / 20) * 55}: Number ${n}.: thing${(n + 1) % (THINGS - 1)}`,
    `picture: thing${n}: key`,
  ]).flat(),
  "C: chest: 590: 310: Out.: !win",
];

/** Runs in the page: the time from each key going down to the end of the frame that shows its effect. */
function watchKeystrokes() {
  const read = () => document.querySelector(".piece:last-child").style.top;
  window.latencies = [];
  document.addEventListener(
    "keydown",
    ({ timeStamp, key }) => {
      if (!/^\d$/.test(key)) return;
      const before = read();
      // A message posted during a frame arrives once that frame is painted.
      const afterFrame = new MessageChannel();
      const wait = () => requestAnimationFrame(() => afterFrame.port2.postMessage(null));
      afterFrame.port1.onmessage = () =>
        read() === before ? wait() : window.latencies.push(performance.now() - timeStamp);
      wait();
    },
    { capture: true },
  );
}

export default async function* measure() {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(pathToFileURL(join(root, "dist/editor.html")).href);
    await page.locator(".cm-content").click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(ROOM.join("\n"));
    await page.getByText("Can be won").waitFor();
    await page.waitForFunction(
      (count) => document.querySelectorAll(".piece").length === count,
      THINGS,
    );
    await page.evaluate(watchKeystrokes);
    for (let left = ": Out.: !win".length; left > 0; left--) await page.keyboard.press("ArrowLeft");
    for (let stroke = 1; stroke <= KEYSTROKES; stroke++) {
      await page.keyboard.press("Shift+ArrowLeft");
      await page.keyboard.press(String(stroke % 10));
      await page.waitForTimeout(120 + (stroke % 4) * 90);
    }
    const latencies = await page.evaluate(() => window.latencies);
    if (latencies.length !== KEYSTROKES) throw new Error("A keystroke did not move its thing.");
    const [middle, worst] = [median(latencies), Math.max(...latencies)];
    yield {
      name: `keystroke to painted room, ${THINGS} things`,
      result: `median ${ms(middle)}, ${(middle / FRAME_MS).toFixed(1)} frames; slowest of ${KEYSTROKES} ${ms(worst)}, ${(worst / FRAME_MS).toFixed(1)} frames`,
      target: "median within 3 frames",
      met: middle <= 3 * FRAME_MS,
    };
  } finally {
    await browser.close();
  }
}
