import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { findJdk } from "../../src/grader/java/jdk";
import { root, scratch } from "../support/files";
import { describeJava } from "../support/java";
import { inFolder, javaSolution, solution } from "../support/submissions";
import { temporaryIn, testOnPosix } from "../support/system";

const CLASS = { ...inFolder("class/a/", javaSolution()), ...inFolder("class/b/", solution()) };

function run(args, cwd, env) {
  // Windows would hand on a PATH that is left out.
  const options = { cwd, env: { PATH: "", ...env }, encoding: "utf8" } as const;
  return spawnSync(process.execPath, [join(root, "dist/cli.js"), ...args], options);
}

/** A folder with a `java` that tells of that version, and perhaps with a compiler. */
function fakeJava(version, files = {}) {
  const home = scratch({
    "bin/java": `#!/bin/sh\necho "java.home = \${0%/bin/java}\njava.specification.version = ${version}" >&2`,
    ...files,
  });
  chmodSync(join(home, "bin/java"), 0o755);
  return home;
}

describe("without a JDK", () => {
  test("Java gets no score, and the message says what to install", () => {
    const folder = scratch(javaSolution());
    const { status, stdout, stderr } = run(["grade", ".", "--out", "r.json"], folder, {});
    expect([status, stdout, existsSync(join(folder, "r.json"))]).toEqual([1, "", false]);
    expect(stderr).toMatch(/^Java code needs a JDK, version 17 or later.*Install one.*\n$/);
  });

  test("a mixed class has its TypeScript graded, and a blank for its Java", () => {
    const folder = scratch(CLASS);
    expect(run(["grade", "--all", "class"], folder, {}).status).toBe(1);
    const gradebook = readFileSync(join(folder, "grades/gradebook.csv"), "utf8");
    expect(gradebook).toMatch(/\n"?a"?,,,,.*needs a JDK.*\r\n"?b"?,20,20,40,/);
  });

  testOnPosix("what will not do is named and passed", () => {
    const [old, runtime] = [fakeJava("1.8", { "bin/javac": "" }), fakeJava("21")];
    const env = { JAVA_HOME: old, PATH: join(runtime, "bin") };
    expect(() => findJdk(env)).toThrow(`${old} is Java 8. ${runtime} has no compiler.`);
    const good = fakeJava("17", { "bin/javac": "" });
    env.PATH += delimiter + join(good, "bin");
    expect(findJdk(env).javac).toBe(join(good, "bin/javac"));
  });
});

describeJava("with a JDK in JAVA_HOME alone", () => {
  test("one class may mix both languages, and nothing is left behind", () => {
    const [folder, temporary] = [scratch(CLASS), scratch()];
    const env = { JAVA_HOME: dirname(dirname(findJdk().java)), ...temporaryIn(temporary) };
    expect(run(["grade", "--all", "class"], folder, env).stdout).toContain("Mean score: 40.0");
    expect(readdirSync(temporary)).toEqual([]);
  });
});
