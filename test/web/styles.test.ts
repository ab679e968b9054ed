import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/files";

// Chromium would restyle every thing on the editor's board for each change, wherever the rule applies.
test("no selector goes on from :has() to a picture, or to any element whatever", () => {
  const folder = join(root, "src/web");
  const lines = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".css"))
    .flatMap((path) => readFileSync(join(folder, path), "utf8").split("\n"))
    .filter((line) => line.includes(":has("));
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.filter((line) => /\).* (img|span|\*|:[\w-]+)( \{|,)$/.test(line))).toEqual([]);
});
