// Renders each assets/images/<name>.svg to the <name>.png that the assignment's loader asks for.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const folder = join(import.meta.dirname, "..", "assets", "images");
const require = createRequire(import.meta.url);
await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));

/** Marks a PNG as a rendering, so that pages draw its SVG instead until somebody repaints it. */
function stamped(png) {
  const lastChunk = png.length - 12;
  const chunk = Buffer.alloc(16);
  chunk.writeUInt32BE(4);
  chunk.write("svGS", 4);
  chunk.set(png.subarray(lastChunk - 4, lastChunk), 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  return Buffer.concat([png.subarray(0, lastChunk), chunk, png.subarray(lastChunk)]);
}

for (const file of readdirSync(folder).filter((name) => name.endsWith(".svg"))) {
  const picture = new Resvg(readFileSync(join(folder, file), "utf8")).render();
  const target = file.replace(/\.svg$/, ".png");
  writeFileSync(join(folder, target), stamped(picture.asPng()));
  console.log(`${target} ${picture.width}×${picture.height}`);
}
