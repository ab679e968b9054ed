import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packagePath, readPackageFolder } from "./packageFiles";
import { type Content, writeProject } from "./writeOutput";

/** More than the first room needs, so that there is something to add. The tutorial uses them. */
const BORROWED = {
  "assets/images": [
    "computerCenter",
    "chest",
    "key",
    "winner",
    "koala",
    "robot",
    "batteries",
    "phone",
    "manual",
  ],
  "rooms/lighthouse/images": [
    "cellar",
    "ladder",
    "rug",
    "trapdoor",
    "strongbox",
    "cat1",
    "cat2",
    "winch",
    "inventory",
  ],
};
const SOUND = "rooms/lighthouse/sounds/chime.wav";

export function newCommand(folder: string, _options: { class?: boolean } = {}): void {
  const files = new Map<string, Content>(readPackageFolder("assets/new-game"));
  for (const [from, names] of Object.entries(BORROWED)) {
    for (const name of names)
      files.set(`images/${name}.svg`, readFileSync(packagePath(from, `${name}.svg`)));
  }
  files.set(`sounds/${basename(SOUND)}`, readFileSync(packagePath(SOUND)));
  writeProject(folder, files);
  console.log(`Wrote a small game. Edit ${join(folder, "rooms", "start.room")} while you run:`);
  const runner = process.env.npm_command === "exec" ? "npx " : "";
  console.log(`  ${runner}escape-room play --watch ${/\s/.test(folder) ? `"${folder}"` : folder}`);
}
