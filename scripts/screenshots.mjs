// Takes the screenshots in docs/images from the built pages.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";

const root = join(import.meta.dirname, "..");

async function clickInRoom(page, x, y) {
  const box = await page.locator(".room canvas").boundingBox();
  await page.mouse.click(box.x + (x * box.width) / 800, box.y + (y * box.width) / 800);
}

const mazeShot = (name, milliseconds) => ({
  path: `dist/${name}.html`,
  async prepare(page) {
    await page.keyboard.press("Enter");
    await page.waitForTimeout(milliseconds);
  },
});

const SHOTS = {
  editor: {
    path: "dist/editor.html",
    async prepare(page) {
      for (const name of ["Open", "The Last Light"])
        await page.getByRole("button", { name, exact: true }).click();
      await page.getByRole("combobox").selectOption("kitchen");
      await page.getByRole("button", { name: "strongbox", exact: true }).focus();
      await page.getByText("29 moves").waitFor();
    },
  },
  theseus: mazeShot("theseus", 4000),
  "cap-man": mazeShot("cap-man", 6500),
  lighthouse: {
    path: "dist/lighthouse.html",
    async prepare(page) {
      await clickInRoom(page, 270, 505);
      await clickInRoom(page, 440, 440);
    },
  },
  "computer-center": {
    path: "index.html",
    async prepare(page) {
      await clickInRoom(page, 400, 130);
      await clickInRoom(page, 120, 345);
    },
  },
};

const browser = await launchChromium();
for (const [name, { path, prepare }] of Object.entries(SHOTS)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(pathToFileURL(join(root, path)).href);
  await page.waitForTimeout(800);
  await prepare?.(page);
  await page.waitForTimeout(300);
  await page.screenshot({ path: join(root, "docs/images", `${name}.jpg`), quality: 88 });
  await page.close();
}
await browser.close();
