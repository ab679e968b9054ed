import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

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

/** The time and the peak memory of a run of Node. */
export async function watchNode(args, env = {}, expectedStatus = 0) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: "ignore" });
  let memory = 0;
  const sampler = setInterval(() => (memory = Math.max(memory, treeMemory(child.pid))), 25);
  const status = await new Promise((resolve) => child.on("exit", resolve));
  clearInterval(sampler);
  if (status !== expectedStatus) throw new Error(`node ${args.join(" ")} failed`);
  return { time: performance.now() - start, memory };
}

export function* memoryRow(name, { memory }, limit) {
  if (!existsSync("/proc/self/status")) return;
  const result = `${memory.toFixed(0)} MB at the peak, in all processes`;
  yield { name, result, target: `under ${limit} MB`, met: memory > 0 && memory < limit };
}
