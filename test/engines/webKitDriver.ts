import { Builder, Key } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote";
import { type Driver, PATIENCE_MS, WINDOW } from "./Driver";

/** Runs in the page. WebDriver cannot answer the browser's Save dialog, so the link is read instead. */
function catchDownload() {
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  window.downloaded = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      resolve(blobs.get(this.href).text());
    };
  });
}

/** WebKitGTK's own small browser, which needs a display. */
export async function startWebKit(): Promise<Driver> {
  const service = new DriverService.Builder("WebKitWebDriver").setLoopback(true).build();
  const browser = await new Builder()
    .usingServer(await service.start(PATIENCE_MS))
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await browser.manage().setTimeouts({ script: PATIENCE_MS });
  const run = (script, ...args) => browser.executeScript(script, ...args);
  const toolbar = await run(() => window.outerHeight - window.innerHeight);
  const resize = ({ width, height }) =>
    browser
      .manage()
      .window()
      .setRect({ width, height: height + toolbar });
  await resize(WINDOW);
  return {
    version: `WebKitGTK/${(await browser.getCapabilities()).getBrowserVersion()}`,
    open: (url) => browser.get(url),
    run,
    stroke(path) {
      const [first, ...rest] = path.map(([x, y]) => ({ x, y, duration: 0 }));
      const actions = browser.actions({ async: true }).move(first).press();
      for (const point of rest) actions.move(point);
      return actions.release().perform();
    },
    press(key) {
      const name = key.replace(/\B[A-Z]/g, "_$&").toUpperCase();
      return browser
        .actions({ async: true })
        .sendKeys(key.length === 1 ? key : Key[name])
        .perform();
    },
    resize,
    screenshot: () => browser.takeScreenshot(),
    async download(action) {
      await run(catchDownload);
      await action();
      return run(() => window.downloaded);
    },
    close: () => browser.quit().finally(() => service.kill()),
  };
}
