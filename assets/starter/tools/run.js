// Installs what the tools need, the first time, and then runs them.
const { spawnSync } = require("node:child_process");
const { existsSync } = require("node:fs");
const { join } = require("node:path");

process.chdir(join(__dirname, ".."));
if (!existsSync("node_modules/esbuild")) {
  const options = { stdio: "inherit", shell: true };
  if (spawnSync("npm install --ignore-scripts", options).status !== 0) process.exit(1);
}
require("./tasks.js");
