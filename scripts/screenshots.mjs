// Takes the screenshots in docs/images from the built pages.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";
import { importSource, root } from "./importSource.mjs";

const scratch = mkdtempSync(join(tmpdir(), "escape-room-shots-"));

/** Grades one copy of the reference for each of these faults, and returns the report's path. */
function reportOf(...faults) {
  const { FAULTS } = importSource("test/support/faults");
  for (const [index, fault] of faults.entries()) {
    const folder = join(scratch, "class", `Student 0${index + 1}`);
    cpSync(join(root, "src/core"), folder, { recursive: true });
    for (const [name, from, to] of FAULTS[fault].typescript) {
      const file = join(folder, `${name}.ts`);
      writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
    }
  }
  const command = [join(root, "dist/cli.js"), "grade", "--all", "class"];
  execFileSync(process.execPath, command, { cwd: scratch });
  return join(scratch, "grades/report.html");
}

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
  report: {
    path: reportOf("sliding on clicks", "the corner jumps to the pointer", "a cross is missed"),
    ending: "png",
    height: 800,
    async prepare(page) {
      await page.getByRole("table").getByRole("link", { name: "Student 02" }).click();
      await page.getByRole("textbox", { name: "Comments" }).fill("2.5");
      await page.getByRole("button", { name: "Full points for the rest" }).click();
    },
  },
  editor: {
    path: "dist/editor.html",
    async prepare(page) {
      await page.getByRole("button", { name: "A class quiz", exact: true }).click();
      await page.locator(".piece.area").first().click();
      await page.getByText("Can be won").waitFor();
    },
  },
  theseus: mazeShot("theseus", 4000),
  "cap-man": mazeShot("cap-man", 6500),
  lighthouse: {
    path: "dist/lighthouse.html",
    async prepare(page) {
      await page.getByRole("button", { name: "Begin" }).click();
      await clickInRoom(page, 270, 505);
      await clickInRoom(page, 440, 440);
    },
  },
  sundial: {
    path: "dist/sundial.html",
    prepare: (page) => page.getByRole("button", { name: "Begin" }).click(),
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
for (const [name, { path, prepare, ending = "jpg", height = 720 }] of Object.entries(SHOTS)) {
  const page = await browser.newPage({ viewport: { width: 1280, height } });
  await page.goto(pathToFileURL(resolve(root, path)).href);
  await page.waitForTimeout(800);
  await prepare?.(page);
  await page.waitForTimeout(900);
  const quality = ending === "jpg" ? 88 : undefined;
  await page.screenshot({ path: join(root, "docs/images", `${name}.${ending}`), quality });
  await page.close();
}
await browser.close();
rmSync(scratch, { recursive: true });
