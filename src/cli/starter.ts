import {
  graderManifest,
  projectManifest,
  readPackageFolder,
  readPackageText,
} from "./packageFiles";
import { type Content, writeProject } from "./writeOutput";

export interface StarterOptions {
  readonly java?: boolean;
}

type File = [path: string, content: Content];

const NAME = "escape-room-assignment";
const INSTALL = "node tools/install.js && ";
const TYPESCRIPT_NEEDS = ["@types/jest", "esbuild", "jest", "open", "ts-jest", "typescript"];

export function starterCommand(folder: string, { java = false }: StarterOptions): void {
  const files = new Map<string, Content>([
    ...(java ? javaFiles() : typeScriptFiles()),
    ["rooms/computerCenter.room", readPackageText("rooms", "computerCenter.room")],
    [".gitignore", "node_modules/\ndist/\n"],
  ]);
  writeProject(folder, files);
  console.log(`Wrote the students' project into ${folder}. Its README.md is the handout.`);
}

function typeScriptFiles(): File[] {
  const scripts = { ...tasksAfter(INSTALL), "test:mine": `${INSTALL}jest` };
  return [
    ...readPackageFolder("assets/starter/typescript"),
    ...readPackageFolder("dist/starter/typescript"),
    ...readPackageFolder("assets/images", "images/"),
    ["tools/p5.min.js", readPackageText("dist", "p5.min.js")],
    ["tools/licences.txt", readPackageText("dist", "licences.txt")],
    ["package.json", graderManifest(NAME, TYPESCRIPT_NEEDS, scripts)],
  ];
}

function javaFiles(): File[] {
  return [
    ...readPackageFolder("dist/starter/java"),
    ...readPackageFolder("assets/images", "images/").filter(([path]) => path.endsWith(".png")),
    ["tools/licences.txt", readPackageText("LICENSE")],
    ["package.json", projectManifest(NAME, { scripts: tasksAfter("") })],
  ];
}

function tasksAfter(first: string): Record<string, string> {
  return Object.fromEntries(
    ["start", "build", "test"].map((task) => [task, `${first}node tools/tasks.js ${task}`]),
  );
}
