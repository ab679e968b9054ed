import type { Argument, Step } from "../../grader/checks/check";
import type { Mouse } from "../../grader/checks/mouse";
import { USUAL_PICTURE } from "../../grader/sandbox/protocol";
import { splitAtDot } from "../../grader/trial/instructions";
import type { Drawing } from "../../grader/trial/Transcript";

const INACTIVE = " (inactive)";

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
    } else if ("call" in step) {
      const [owner, method] = splitAtDot(step.call);
      const thing = things.get(owner);
      if (thing) things.set(owner, afterCall(thing, method, step.args ?? []));
    } else if ("play" in step) {
      const placed = [...things].flatMap(([name, thing]) =>
        step.play.includes(name) ? [] : thing,
      );
      frames.push(...step.mouse.map((mouse) => ({ mouse, placed })));
    }
  }
  return { frames, things: [...things.values()] };
}

function afterCall(thing: Drawing, method: string, args: readonly Argument[]): Drawing {
  const name = thing.name.replace(INACTIVE, "");
  if (method === "activate") return { ...thing, name };
  if (method === "deactivate") return { ...thing, name: name + INACTIVE };
  const [dx = 0, dy = 0] = method === "move" ? args.map(Number) : [];
  return { ...thing, x: thing.x + dx, y: thing.y + dy };
}
