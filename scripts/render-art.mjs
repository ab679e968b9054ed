// Renders each assets/images/<name>.svg to the <name>.png that the assignment's loader asks for.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const folder = join(import.meta.dirname, "..", "assets", "images");
const require = createRequire(import.meta.url);
await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));

for (const file of readdirSync(folder).filter((name) => name.endsWith(".svg"))) {
  const picture = new Resvg(readFileSync(join(folder, file), "utf8")).render();
  const target = file.replace(/\.svg$/, ".png");
  writeFileSync(join(folder, target), picture.asPng());
  console.log(`${target} ${picture.width}×${picture.height}`);
}
