import { setTimeout } from "node:timers/promises";
import { PATIENCE_MS } from "./Driver";

const POLL_MS = 50;

/** Asks until the answer is truthy, and returns it. */
export async function until(what: string, ask: () => unknown) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await setTimeout(POLL_MS);
  }
  throw new Error(`Waited in vain for ${what}.`);
}
