import { handoutUnder } from "../term/rubric/handoutUnder";
import { type Rubric, termsOf } from "../term/rubric/Rubric";
import { openRubric, type RubricOption } from "./openRubric";
import {
  graderManifest,
  projectManifest,
  readPackageFolder,
  readPackageText,
} from "./packageFiles";
import { type Course, COURSE_FILE } from "./student/course";
import { type Content, writeProject } from "./writeOutput";

export interface StarterOptions extends RubricOption {
  readonly java?: boolean;
}

type File = [path: string, content: Content];

const NAME = "escape-room-assignment";
const INSTALL = "node tools/install.js && ";
const TYPESCRIPT_NEEDS = ["@types/jest", "esbuild", "jest", "open", "ts-jest", "typescript"];

export async function starterCommand(folder: string, options: StarterOptions): Promise<void> {
  const rubric = await openRubric(options.rubric);
  const language = options.java ? "java" : "typescript";
  const files = new Map<string, Content>([
    ...(options.java ? javaFiles() : typeScriptFiles()),
    ["README.md", handoutUnder(rubric, readPackageText("dist", "starter", language, "README.md"))],
    [COURSE_FILE, JSON.stringify(courseUnder(rubric))],
    ["rooms/computerCenter.room", readPackageText("rooms", "computerCenter.room")],
    [".gitignore", "node_modules/\ndist/\n"],
  ]);
  writeProject(folder, files);
  console.log(`Wrote the students' project into ${folder}. Its README.md is the handout.`);
}

function courseUnder(rubric: Rubric): Course {
  return {
    online: rubric.checks.filter(({ half }) => half === "online"),
    offline: rubric.checks.filter(({ half }) => half === "offline").map(({ number }) => number),
    terms: termsOf(rubric),
  };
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
