import { graderManifest, readPackageFolder, readPackageText } from "./packageFiles";
import { type Content, writeProject } from "./writeOutput";

const SCRIPTS = {
  start: "node tools/run.js start",
  build: "node tools/run.js build",
  test: "node tools/run.js test",
};

export function starterCommand(folder: string): void {
  const copy = (path: string, ...from: string[]): [string, Content] => [
    path,
    readPackageText(...from),
  ];
  const files = new Map<string, Content>([
    ...readPackageFolder("assets/starter"),
    ...readPackageFolder("dist/starter"),
    ...readPackageFolder("assets/images", "images/"),
    copy("rooms/computerCenter.room", "rooms", "computerCenter.room"),
    copy("tools/p5.min.js", "dist", "p5.min.js"),
    copy("tools/licences.txt", "dist", "licences.txt"),
    ["package.json", graderManifest("escape-room-assignment", ["esbuild", "open"], SCRIPTS)],
    [".gitignore", "node_modules/\ndist/\n"],
  ]);
  writeProject(folder, files);
  console.log(`Wrote the students' project into ${folder}. Its README.md is the handout.`);
}
