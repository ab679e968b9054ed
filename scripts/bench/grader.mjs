import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { importSource, root } from "../importSource.mjs";
import { alternate, bareNode, CLI, ratioRow, timeNode } from "./measure.mjs";
import { memoryRow, watchNode } from "./memory.mjs";

const core = join(root, "src/core");
/** Not the reference, whose classes the compiler has just seen. */
const java = join(root, "test/fixtures/solutions/plain-java");

function gradeClassOf(count, solution, folder, env = {}) {
  for (let index = 0; index < count; index++)
    cpSync(solution, join(folder, `s${index}`), { recursive: true });
  return watchNode([CLI, "grade", "--all", folder, "--out", `${folder}-grades`], env);
}

function hangingRow(name, solution, folder, spoil, env) {
  cpSync(solution, folder, { recursive: true });
  for (const path of readdirSync(folder).map((file) => join(folder, file)))
    writeFileSync(path, spoil(readFileSync(path, "utf8")));
  const { time, stdout } = timeNode([CLI, "grade", folder], 0, env);
  const met = time < 60_000 && stdout.includes("Total: 0 of 40") && !stdout.includes("compile");
  return { name, result: `${(time / 1000).toFixed(1)} s`, target: "under 60 s", met };
}

async function* measureTypeScript(scratch) {
  const times = await alternate(11, () => timeNode([CLI, "grade", core]).time, bareNode);
  yield ratioRow("one correct submission", ...times, "a bare Node start-up", 10);

  const ten = await gradeClassOf(10, core, join(scratch, "ten"));
  const hundred = await gradeClassOf(100, core, join(scratch, "hundred"));
  yield ratioRow("100 submissions", hundred.time, ten.time, "10", 11);
  yield* memoryRow("100 submissions", hundred, 500);
  const spoil = (text) => `${text}\nwhile (true) {}`;
  yield hangingRow("hangs everywhere", core, join(scratch, "hanging"), spoil);
}

async function* measureJava(scratch) {
  const { javac } = importSource("src/grader/java/jdk").findJdk();
  const env = { JAVA_HOME: dirname(dirname(javac)) };
  const library = join(scratch, "library");
  function timeJavac(folder, out) {
    const sources = readdirSync(folder).map((file) => join(folder, file));
    const start = performance.now();
    execFileSync(javac, ["-cp", library, "-d", out, ...sources], { env: {} });
    return performance.now() - start;
  }
  timeJavac(join(root, "src/java/starter/processing/core"), library);

  const [ours, plain] = await alternate(
    7,
    () => timeNode([CLI, "grade", java], 0, env).time,
    () => timeJavac(java, join(scratch, "classes")),
  );
  yield ratioRow("one Java submission", ours, plain, "javac on its files", 3);

  const ten = await gradeClassOf(10, java, join(scratch, "ten-java"), env);
  const hundred = await gradeClassOf(100, java, join(scratch, "hundred-java"), env);
  yield ratioRow("100 in Java", hundred.time, 100 * plain, "100 times that javac", 1);
  yield ratioRow("100 in Java", hundred.time, ten.time, "10", 11);
  yield* memoryRow("100 in Java", hundred, 1000);
  const spoil = (text) =>
    text.replace(/\bclass \w+[^{]*\{/, "$& static { while (Math.PI > Math.random()); }");
  yield hangingRow("Java that hangs everywhere", java, join(scratch, "hanging-java"), spoil, env);
}

export default async function* measure(scratch) {
  yield* measureTypeScript(scratch);
  yield* measureJava(scratch);
}
