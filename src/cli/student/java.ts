// The tools of the students' Java project. They need nothing from npm.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CLASS_NAMES } from "../../grader/assignment";
import { findJdk } from "../../grader/java/jdk";
import { runChecks } from "./runChecks";
import { runTask } from "./runTask";

function run(command: string, args: readonly string[]): number {
  const { error, status } = spawnSync(command, args, { stdio: "inherit" });
  if (error !== undefined) throw error;
  return status === 0 ? 0 : 1;
}

function compile(javac: string): number {
  // A class whose source has gone must not live on.
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  const files = CLASS_NAMES.map((name) => join("src", `${name}.java`));
  return run(javac, ["-g", "-encoding", "UTF-8", "-d", "dist", "-sourcepath", "src", ...files]);
}

async function build(): Promise<number> {
  const code = compile(findJdk().javac);
  if (code === 0) console.log("Built. Play it with npm start.");
  return code;
}

async function start(): Promise<number> {
  const { java, javac } = findJdk();
  return compile(javac) || run(java, ["-cp", "dist", "EscapeRoom"]);
}

runTask({ start, build, test: runChecks });
