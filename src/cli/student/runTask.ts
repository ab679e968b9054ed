import { reportFailure } from "../InputError";

/** Resolves to the exit code. */
export type Task = (words: readonly string[]) => Promise<number>;

/** Runs the task that the command line names, with the words that follow. */
export function runTask(tasks: Readonly<Record<"start" | "build" | "test", Task>>): void {
  const [name, ...words] = process.argv.slice(2);
  const task = name === "start" || name === "test" ? tasks[name] : tasks.build;
  task(words).then((code) => (process.exitCode = code), reportFailure);
}
