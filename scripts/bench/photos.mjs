// A game of 30 rooms, each with a phone's photo as its background, beside a game of 3.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { launchChromium } from "../chromium.js";
import { alternate, exportRoom, ratioRow, viewport } from "./measure.mjs";

const [FEW, MANY] = [3, 30];
const PHOTO = { width: 4032, height: 3024 };
const MB = 2 ** 20;
const DOOR = { x: 400, y: 300 };

/** Detail at every scale, as in a real scene: it does not average away when the photo is shrunk. */
async function scenery() {
  let seed = 1;
  const noise = (shrink) => {
    const raw = { width: PHOTO.width / shrink, height: PHOTO.height / shrink, channels: 3 };
    const pixels = Buffer.alloc(raw.width * raw.height * 3).map(
      () => (seed = (seed * 48271) % 0x7fffffff) % 256,
    );
    return sharp(pixels, { raw }).resize(PHOTO).raw().toBuffer();
  };
  const [shapes, things, texture, grain] = await Promise.all([252, 28, 6, 2].map(noise));
  return shapes.map(
    (shape, at) => 0.5 * shape + 0.25 * things[at] + 0.17 * texture[at] + 0.08 * grain[at],
  );
}

/** Returns the photos' size in MB. */
async function writePhotos(folder) {
  mkdirSync(folder, { recursive: true });
  const pixels = await scenery();
  let bytes = 0;
  for (let room = 0; room < MANY; room++) {
    const shift = room * 97 * PHOTO.width * 3;
    const rolled = Buffer.concat([pixels.subarray(shift), pixels.subarray(0, shift)]);
    const photo = sharp(rolled, { raw: { ...PHOTO, channels: 3 } }).jpeg({ quality: 92 });
    bytes += (await photo.toFile(join(folder, `photo${room}.jpg`))).size;
  }
  writeFileSync(
    join(folder, "door.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><circle cx="50" cy="50" r="49"/></svg>',
  );
  return bytes / MB;
}

/** Rooms in a ring. Returns the export's path. */
function exportRing(game, count) {
  const folder = join(game, `ring${count}`);
  mkdirSync(folder);
  for (let room = 0; room < count; room++) {
    const door = `C: door: 350: 250: On.: >room${(room + 1) % count}\nlabel: door: door ${room}`;
    writeFileSync(join(folder, `room${room}.room`), `photo${room}\nRoom ${room}.\n${door}`);
  }
  const page = join(game, `ring${count}.html`);
  return { address: exportRoom(join(folder, "room0.room"), page), size: statSync(page).size / MB };
}

/** Runs in the page: notes when the first frame is on the canvas. */
function noteFirstFrame() {
  window.firstFrame = new Promise((resolve) => {
    new MutationObserver(() => {
      document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
      resolve(performance.now());
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  });
}

async function timeFirstFrame(browser, address) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(noteFirstFrame);
  await page.goto(address);
  const time = await page.evaluate(() => window.firstFrame);
  await page.close();
  return time;
}

/** In MB, without the program's own code. Linux only. */
function memoryOf({ id }) {
  const sizes = readFileSync(`/proc/${id}/status`, "utf8").matchAll(/Rss(?:Anon|Shmem):\s+(\d+)/g);
  return [...sizes].reduce((sum, [, size]) => sum + size / 1024, 0);
}

/** The page's memory in an early room and in the last, without garbage, and its peak with garbage. */
async function walkRing(browser, address) {
  const page = await browser.newPage({ viewport });
  const processes = await browser.newBrowserCDPSession();
  const heap = await page.context().newCDPSession(page);
  // The other renderers draw the browser's own controls, and are smaller.
  async function memory() {
    const { processInfo } = await processes.send("SystemInfo.getProcessInfo");
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(memoryOf));
  }
  const kept = () => heap.send("HeapProfiler.collectGarbage").then(memory);

  await page.goto(address);
  let [early, peak] = [0, 0];
  for (let room = 0; room < MANY; room++) {
    if (room > 0) {
      const { x, y } = await page.locator("canvas").boundingBox();
      await page.mouse.click(x + DOOR.x, y + DOOR.y);
    }
    // A thing gets its button once its room is painted.
    await page.getByLabel(`door ${room}`, { exact: true }).waitFor({ state: "attached" });
    peak = Math.max(peak, await memory());
    if (room === FEW - 1) early = await kept();
  }
  const last = await kept();
  await page.close();
  return { early, last, peak };
}

export default async function* measure(scratch) {
  const game = join(scratch, "photos");
  const originals = await writePhotos(join(game, "images"));
  const [many, few] = [MANY, FEW].map((count) => exportRing(game, count));
  yield {
    name: `export of ${MANY} rooms`,
    result: `${many.size.toFixed(1)} MB, from ${originals.toFixed(0)} MB of photos`,
    target: "under 15 MB",
    met: many.size < 15,
  };

  const browser = await launchChromium();
  try {
    if (existsSync("/proc/self/status")) {
      const { early, last, peak } = await walkRing(browser, many.address);
      const mb = (value) => `${value.toFixed(0)} MB`;
      yield {
        name: `memory in room ${MANY}`,
        result: `${mb(last)} beside ${mb(early)} in room ${FEW}, ${(last / early).toFixed(2)}×; ${mb(peak)} at the peak, with garbage`,
        // Holding each room's photo would more than double it.
        target: "at most 1.15×",
        met: last / early <= 1.15,
      };
    }
    const times = await alternate(
      15,
      ...[many, few].map(
        ({ address }) =>
          () =>
            timeFirstFrame(browser, address),
      ),
    );
    yield ratioRow(`first frame of ${MANY} rooms`, ...times, `${FEW} rooms`, 1.3);
  } finally {
    await browser.close();
  }
}
