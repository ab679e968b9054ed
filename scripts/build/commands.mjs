// Writes dist/cli.js.
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { bundled, ON_NODE } from "./bundled.mjs";

/**
 * The package's dependencies are loaded when a command needs them. The few libraries that every check
 * needs are not among those, and so are built in, which spares Node the search for their files.
 */
export async function buildCommands() {
  const external = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies);
  const options = { ...ON_NODE, external, logLevel: "warning" };
  writeFileSync("dist/cli.js", await bundled("src/cli/main.ts", options));
  chmodSync("dist/cli.js", 0o755);
}
