// Installs the dependencies, unless the installed ones already match the lock file.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
const { packages } = readJson("package-lock.json");

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return (
    existsSync(join(root, manifest)) && readJson(manifest).version === packages[folder].version
  );
}

const { dependencies, devDependencies } = packages[""];
if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log("Installing dependencies...");
  const options = { cwd: root, stdio: "inherit", shell: true };
  // Under `npm install -g .`, npm hands its own settings down.
  const here = "--global=false --location=project --prefix .";
  process.exit(spawnSync(`npm ci ${here} --include=dev --ignore-scripts`, options).status ?? 1);
}
