import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packagePath, readPackageFolder, readPackageText } from "./packageFiles";
import { type Content, writeProject } from "./writeOutput";

/** More than the first room needs, so that there is something to add. docs/writing-rooms.md uses them. */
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
const CLASS_GAME = "assets/class-game";
const FIRST_ROOM = "rooms/start.room";

export function newCommand(folder: string, options: { class?: boolean } = {}): void {
  const files = options.class ? classGame() : smallGame();
  files.set(`sounds/${basename(SOUND)}`, readFileSync(packagePath(SOUND)));
  writeProject(folder, files);

  const runner = process.env.npm_command === "exec" ? "npx " : "";
  const game = /\s/.test(folder) ? `"${folder}"` : folder;
  const suggest = (command: string): void =>
    console.log(`  ${runner}escape-room ${command} ${game}`);
  const kind = options.class ? "a game for a class" : "a small game";
  console.log(`Wrote ${kind}. Edit ${join(folder, FIRST_ROOM)} while you run:`);
  suggest("play --watch");
  if (!options.class) return;
  console.log("Prove that nobody can get stuck:");
  suggest("check");
  console.log("Make a zip to upload to Moodle or another LMS, as a SCORM package:");
  suggest("export --scorm");
}

function smallGame(): Map<string, Content> {
  const files = new Map<string, Content>(readPackageFolder("assets/new-game"));
  for (const [from, names] of Object.entries(BORROWED)) {
    for (const name of names)
      files.set(`images/${name}.svg`, readFileSync(packagePath(from, `${name}.svg`)));
  }
  return files;
}

/** Each copy gets an id of its own, so that no two teachers' games share a pupil's saves. */
function classGame(): Map<string, Content> {
  const room = readPackageText(CLASS_GAME, FIRST_ROOM);
  const files = new Map<string, Content>(readPackageFolder(CLASS_GAME));
  return files.set(FIRST_ROOM, room.replace(/^id: .*/m, `id: ${randomUUID()}`));
}
