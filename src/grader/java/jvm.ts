import type { Launch } from "../sandbox/LineProcess";
import type { Jdk } from "./jdk";

/** For a short life and little memory. Standard output is ours alone. */
const FLAGS = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-UsePerfData",
  "-XX:+ExitOnOutOfMemoryError",
  "-XX:+DisplayVMOutputToStderr",
  "-Xlog:disable",
  "-Xms16m",
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Djava.awt.headless=true",
  // With no such file, a Logger writes nowhere.
  "-Djava.util.logging.config.file=none",
];

export function jvm({ java }: Jdk, cwd: string, heapMb: number, args: readonly string[]): Launch {
  return { command: java, args: [...FLAGS, `-Xmx${heapMb}m`, ...args], cwd, env: {} };
}
