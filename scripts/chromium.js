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

const onPath = (...names) =>
  names.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
const chromiumPath = (CHROME_PATH ? [CHROME_PATH] : [...onPath(...COMMANDS), ...INSTALLED]).find(
  existsSync,
);
/** The same engine without the browser round it, which opens a page in about half the time. */
const shellPath = CHROME_PATH
  ? undefined
  : onPath("chromium-headless-shell", "chrome-headless-shell").find(existsSync);

const FEWER_PROCESSES = ["--disable-gpu", "--in-process-gpu"];

/** Figures and pictures are taken in the whole browser, and tests in the shell if there is one. */
function launchChromium() {
  const isTest = process.env.JEST_WORKER_ID !== undefined;
  if (!chromiumPath)
    throw new Error("Found no Chromium or Chrome. Install one, or set CHROME_PATH.");
  const { chromium } = require("playwright-core");
  return chromium.launch({
    executablePath: (isTest && shellPath) || chromiumPath,
    args: ["--disable-quic", ...(isTest ? FEWER_PROCESSES : [])],
  });
}

module.exports = { chromiumPath, launchChromium };
