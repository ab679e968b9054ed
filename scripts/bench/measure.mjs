import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../importSource.mjs";

export const CLI = join(root, "dist/cli.js");
export const FRAME_MS = 1000 / 60;
/** In this window a game's canvas is 800×600, as the bare sketch's is. */
export const viewport = { width: 885, height: 664 };

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Runs the measurements in turn, so that all meet the same noise, and returns their medians. */
export async function alternate(rounds, ...measurements) {
  const samples = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

export function ratioRow(name, ours, baseline, baselineName, limit) {
  const result = `${ms(ours)} beside ${ms(baseline)} for ${baselineName}, ${(ours / baseline).toFixed(2)}×`;
  return { name, result, target: `at most ${limit}×`, met: ours / baseline <= limit };
}

/** Exports a room, and returns the page's address. */
export function exportRoom(room, page) {
  execFileSync(process.execPath, [CLI, "export", room, "--out", page]);
  return pathToFileURL(page).href;
}

/** Milliseconds of each second that a page keeps its main thread busy. */
export async function mainThreadLoad(page, seconds, metrics = ["TaskDuration"]) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics
      .filter(({ name }) => metrics.includes(name))
      .reduce((sum, { value }) => sum + value, 0);
  const before = await busy();
  await page.waitForTimeout(seconds * 1000);
  return (((await busy()) - before) * 1000) / seconds;
}

/**
 * Times a run of Node, in an empty environment: settings such as NODE_EXTRA_CA_CERTS slow a bare
 * start-up, which would flatter every ratio to it.
 */
export function timeNode(args, expectedStatus = 0, env = {}) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== expectedStatus) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { time: performance.now() - start, stdout };
}

export const bareNode = () => timeNode(["--eval", "0"]).time;
