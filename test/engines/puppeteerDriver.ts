import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, type LaunchOptions } from "puppeteer-core";
import { chromiumPath } from "../../scripts/chromium";
import { scratch } from "../support/files";
import { type Driver, PATIENCE_MS, WINDOW } from "./Driver";
import { until } from "./until";

export function startChromium() {
  const downloadPath = scratch();
  return start(downloadPath, {
    executablePath: chromiumPath,
    // Chromium's sandbox refuses to start as root.
    args: ["--disable-quic", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
    downloadBehavior: { policy: "allow", downloadPath },
  });
}

export function startFirefox() {
  const downloads = scratch();
  return start(downloads, {
    browser: "firefox",
    executablePath: process.env.FIREFOX_PATH ?? "/usr/bin/firefox-esr",
    extraPrefsFirefox: {
      // Puppeteer turns this off, which would hide what users meet on file://.
      "security.fileuri.strict_origin_policy": true,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
    },
  });
}

async function start(downloads: string, options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: WINDOW, timeout: PATIENCE_MS });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    async stroke([first, ...rest]) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    },
    press: (key) => page.keyboard.press(key),
    resize: (size) => page.setViewport(size),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    async download(action) {
      const before = readdirSync(downloads);
      await action();
      // Until a file is whole it has another name, and Firefox holds its place with an empty one.
      return until("the download", () => {
        const name = readdirSync(downloads).find(
          (each) => !before.includes(each) && !/^\.|\.(crdownload|part)$/.test(each),
        );
        return name && readFileSync(join(downloads, name), "utf8");
      });
    },
    close: () => browser.close(),
  };
}
