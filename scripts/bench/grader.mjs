import { spawn } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../importSource.mjs";
import { alternate, bareNode, CLI, ratioRow, timeNode } from "./measure.mjs";

const core = join(root, "src/core");

/** The resident memory of a process and all its descendants, in MB. Linux only. */
function treeMemory(pid) {
  try {
    const own =
      Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + treeMemory(child), own);
  } catch {
    return 0;
  }
}

async function gradeClassOf(count, scratch) {
  const folder = join(scratch, `class-of-${count}`);
  for (let index = 0; index < count; index++)
    cpSync(core, join(folder, `s${index}`), { recursive: true });
  const start = performance.now();
  const args = [CLI, "grade", "--all", folder, "--out", `${folder}-grades`];
  const child = spawn(process.execPath, args, { env: {}, stdio: "ignore" });
  let memory = 0;
  const sampler = setInterval(() => (memory = Math.max(memory, treeMemory(child.pid))), 25);
  const status = await new Promise((resolve) => child.on("exit", resolve));
  clearInterval(sampler);
  if (status !== 0) throw new Error("grade --all failed");
  return { time: performance.now() - start, memory };
}

export default async function* measure(scratch) {
  const times = await alternate(11, () => timeNode([CLI, "grade", core]).time, bareNode);
  yield ratioRow("one correct submission", ...times, "a bare Node start-up", 10);

  const [ten, hundred] = [await gradeClassOf(10, scratch), await gradeClassOf(100, scratch)];
  yield ratioRow("100 submissions", hundred.time, ten.time, "10", 11);
  if (existsSync("/proc/self/status")) {
    const result = `${hundred.memory.toFixed(0)} MB at the peak, in all processes`;
    yield {
      name: "100 submissions",
      result,
      target: "under 500 MB",
      met: hundred.memory > 0 && hundred.memory < 500,
    };
  }

  const hanging = join(scratch, "hanging");
  cpSync(core, hanging, { recursive: true });
  for (const file of readdirSync(hanging)) {
    writeFileSync(join(hanging, file), "\nwhile (true) {}", { flag: "a" });
  }
  const { time, stdout } = timeNode([CLI, "grade", hanging]);
  const met = time < 60_000 && stdout.includes("Total: 0 of 40");
  yield {
    name: "hangs everywhere",
    result: `${(time / 1000).toFixed(1)} s`,
    target: "under 60 s",
    met,
  };
}
