// The report of a large class beside that of a small one.
import { pathToFileURL } from "node:url";
import { launchChromium } from "../chromium.js";
import { alternate, ratioRow } from "./measure.mjs";

/** Runs in the page: notes the time when the loaded page has been painted. */
function instrument() {
  window.opened = new Promise((resolve) =>
    addEventListener("load", () =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    ),
  );
}

export async function reportOpensRow(smallReportPath, largeReportPath) {
  const browser = await launchChromium();
  const opening = (path) => async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(instrument);
    await page.goto(pathToFileURL(path).href);
    const time = await page.evaluate(() => window.opened);
    if ((await page.locator("tbody tr").count()) === 0) throw new Error(`${path} lists nobody.`);
    await page.close();
    return time;
  };
  try {
    const [large, small] = await alternate(11, opening(largeReportPath), opening(smallReportPath));
    return ratioRow("a large class's report opens", large, small, "a small class's", 3);
  } finally {
    await browser.close();
  }
}
