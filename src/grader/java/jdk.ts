import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { GraderError } from "../GraderError";

/** The real programs, and not the scripts or links that lead to them. */
export interface Jdk {
  readonly java: string;
  readonly javac: string;
}

const OLDEST_VERSION = 17;
const EXE = process.platform === "win32" ? ".exe" : "";

/** The first JDK that will do, in JAVA_HOME or on PATH. Without one, throws a GraderError. */
export function findJdk({ JAVA_HOME, PATH = "" }: NodeJS.ProcessEnv = process.env): Jdk {
  const folders = [...(JAVA_HOME ? [join(JAVA_HOME, "bin")] : []), ...PATH.split(delimiter)];
  const unfit = new Set<string>();
  for (const command of folders.filter(Boolean).map((folder) => join(folder, `java${EXE}`))) {
    if (!existsSync(command)) continue;
    const { stderr } = spawnSync(command, ["-XshowSettings:properties", "-version"]);
    const home = /java\.home = (.+)/.exec(String(stderr))?.[1];
    const version = /java\.specification\.version = (?:1\.)?(\d+)/.exec(String(stderr))?.[1];
    const program = (name: string): string => join(home ?? "", "bin", name + EXE);
    if (home === undefined) unfit.add(`${command} does not start.`);
    else if (Number(version) < OLDEST_VERSION) unfit.add(`${home} is Java ${version}.`);
    else if (!existsSync(program("javac"))) unfit.add(`${home} has no compiler.`);
    else return { java: program("java"), javac: program("javac") };
  }
  throw new GraderError(
    [
      `Java code needs a JDK, version ${OLDEST_VERSION} or later, on PATH or in JAVA_HOME.`,
      ...unfit,
      "Install one from https://adoptium.net, or on Debian or Ubuntu: apt install openjdk-17-jdk",
    ].join(" "),
  );
}
