// Installs what the tools need, the first time.
const { spawnSync } = require("node:child_process");
const { existsSync } = require("node:fs");
const { dependencies } = require("../package.json");

if (!Object.keys(dependencies).every((name) => existsSync(`node_modules/${name}`))) {
  const options = { stdio: "inherit", shell: true };
  process.exitCode = spawnSync("npm install --ignore-scripts", options).status ?? 1;
}
