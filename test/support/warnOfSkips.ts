import { chromiumPath } from "../../scripts/chromium";

export default function warnOfSkips() {
  if (chromiumPath) return;
  const bar = "!".repeat(78);
  console.error(`\n${bar}
BROWSER TESTS WERE SKIPPED: found no Chromium or Chrome.
Install one, or set CHROME_PATH, and run npm test again.
${bar}\n`);
}
