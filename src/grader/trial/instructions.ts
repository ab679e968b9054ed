import { CLASS_NAMES, type ClassName } from "../assignment";
import type { Step } from "../checks/check";
import type { Instruction } from "../sandbox/protocol";

/** What an interpreter must do for one of `steps`. */
export function instructionsFor(step: Step, steps: readonly Step[]): Instruction[] {
  if ("pictures" in step)
    return Object.entries(step.pictures).map(([name, size]) => ["picture", name, ...size]);
  if ("room" in step) return [["room", step.room]];
  if ("create" in step) return [["create", step.create, step.class, ...(step.args ?? [])]];
  if ("call" in step) return [["call", ...splitAtDot(step.call), ...(step.args ?? [])]];
  if ("watch" in step) return [["watch", ...splitAtDot(step.watch), step.keep ?? null]];
  if ("play" in step) {
    const calls = step.play.map((name): Instruction => ["call", name, frameMethod(name, steps)]);
    return step.mouse.flatMap(([x, y, button]) => [["mouse", x, y, button === "down"], ...calls]);
  }
  const name = step.of ?? "";
  if (step.observe === "contents") return [["contents", name]];
  if (step.observe === "parent") return possibleParents(name, steps).map((of) => ["is", name, of]);
  return [];
}

/** The method that a frame calls on the object of that name. */
export function frameMethod(name: string, steps: readonly Step[]): string {
  return classOf(name, steps) === "EscapeRoom" ? "draw" : "update";
}

/** The classes that the object's class could extend, the nearest first. */
export function possibleParents(name: string, steps: readonly Step[]): ClassName[] {
  const index = CLASS_NAMES.findIndex((type) => type === classOf(name, steps));
  return CLASS_NAMES.slice(0, index).reverse();
}

function classOf(name: string, steps: readonly Step[]): string | undefined {
  return steps.flatMap((step) => ("create" in step && step.create === name ? step.class : []))[0];
}

export function splitAtDot(text: string): [owner: string, method: string] {
  const [owner = "", method = ""] = text.split(".");
  return [owner, method];
}
