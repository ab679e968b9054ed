import { chromiumPath } from "../../scripts/chromium";
import { hasJdk } from "./java";

function warn(what: string, cure: string) {
  const bar = "!".repeat(78);
  console.error(`\n${bar}\n${what}\n${cure}, and run npm test again.\n${bar}\n`);
}

export default function warnOfSkips() {
  if (!chromiumPath) {
    const what = "BROWSER TESTS WERE SKIPPED: found no Chromium or Chrome.";
    warn(what, "Install one, or set CHROME_PATH");
  }
  if (!hasJdk())
    warn("JAVA TESTS WERE SKIPPED: found no JDK 17 or later.", "Install one, or set JAVA_HOME");
}
