// Finds and starts the machine's own Chromium or Chrome, for the tests, benchmarks and screenshots.
const { existsSync } = require("node:fs");
const { delimiter, join } = require("node:path");

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const { PATH = "", PROGRAMFILES = "", LOCALAPPDATA = "", CHROME_PATH } = process.env;
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...[PROGRAMFILES, LOCALAPPDATA].map((top) => join(top, "Google/Chrome/Application/chrome.exe")),
];

const onPath = COMMANDS.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
const chromiumPath = (CHROME_PATH ? [CHROME_PATH] : [...onPath, ...INSTALLED]).find(existsSync);

function launchChromium() {
  if (!chromiumPath)
    throw new Error("Found no Chromium or Chrome. Install one, or set CHROME_PATH.");
  const { chromium } = require("playwright-core");
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-quic"] });
}

module.exports = { chromiumPath, launchChromium };
