import type { Step } from "../../grader/checks/check";
import type { Mouse } from "../../grader/checks/mouse";
import { USUAL_PICTURE } from "../../grader/sandbox/protocol";
import type { Drawing } from "../../grader/trial/Transcript";

/** What a case itself decides, whatever program runs it. */
export interface Staging {
  /** `placed` are the things that the frame does not update, and that therefore are not drawn. */
  readonly frames: readonly { readonly mouse: Mouse; readonly placed: readonly Drawing[] }[];
  /** Where the steps have put each thing by the end. */
  readonly things: readonly Drawing[];
}

export function stagingOf(steps: readonly Step[]): Staging {
  const sizes = new Map<string, readonly [number, number]>();
  const things = new Map<string, Drawing>();
  const frames: Staging["frames"][number][] = [];
  for (const step of steps) {
    if ("pictures" in step) {
      for (const [name, size] of Object.entries(step.pictures)) sizes.set(name, size);
    } else if ("create" in step) {
      const [name, x, y] = step.args ?? [];
      if (typeof name !== "string" || typeof x !== "number" || typeof y !== "number") continue;
      const [width, height] = sizes.get(name) ?? USUAL_PICTURE;
      things.set(step.create, { name, x, y, width, height });
    } else if ("call" in step && step.call.endsWith(".move")) {
      const owner = step.call.slice(0, -".move".length);
      const thing = things.get(owner);
      const [dx = 0, dy = 0] = (step.args ?? []).map(Number);
      if (thing) things.set(owner, { ...thing, x: thing.x + dx, y: thing.y + dy });
    } else if ("play" in step) {
      const placed = [...things].flatMap(([name, thing]) =>
        step.play.includes(name) ? [] : thing,
      );
      frames.push(...step.mouse.map((mouse) => ({ mouse, placed })));
    }
  }
  return { frames, things: [...things.values()] };
}
