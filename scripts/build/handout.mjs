import { readFileSync } from "node:fs";

/** What stands between <!-- java --> and <!-- /java --> is for that language only, and so on. */
const PASSAGE = /<!-- (\w+) -->(.*?)<!-- \/\1 -->/gs;

export function handoutIn(language) {
  return readFileSync("assets/starter/README.md", "utf8")
    .replace(PASSAGE, (_, only, text) => (only === language ? text : ""))
    .replace(/\n{3,}/g, "\n\n");
}
