// Shapes of experiment that both halves use. No case may depend on a reading that the assignment
// leaves open: docs/instructors.md lists those.
import type { ClassName } from "../assignment";
import type { Lab } from "../sandbox/Lab";
import type { Case } from "./check";
import { IDLE, type Mouse, type Spot } from "./mouse";

export const THE_ACTION = "the action";

export function extendsCase(
  name: ClassName,
  parent: ClassName,
  create: (lab: Lab) => object,
): Case {
  return {
    given: `a new ${name}`,
    lookingAt: "which of the seven classes it extends",
    run: (lab) => lab.parentOf(create(lab), name),
    expected: parent,
  };
}

export function pointsCase(expected: boolean, ...spots: Spot[]): Case {
  return {
    given: "a 60×40 VisibleThing at (100, 200)",
    lookingAt: spots.map(([x, y]) => `isOver(${x}, ${y})`).join(", "),
    run(lab) {
      const thing = lab.visible();
      return spots.map(([x, y]) => thing.isOver(x, y));
    },
    expected: spots.map(() => expected),
  };
}

type Rectangle = readonly [x: number, y: number, width: number, height: number];

export function overlapCase(expected: boolean, ...others: Rectangle[]): Case {
  const described = others.map(([x, y, width, height]) => `${width}×${height} at (${x}, ${y})`);
  return {
    given: `a is a 60×40 VisibleThing at (100, 200); b is, in turn, ${described.join("; ")}`,
    lookingAt: "[a.isOver(b), b.isOver(a)] for each b",
    run(lab) {
      const a = lab.visible();
      return others.map(([x, y, width, height]) => {
        const b = lab.visible(`other_${width}x${height}`, x, y);
        return [a.isOver(b), b.isOver(a)];
      });
    },
    expected: others.map(() => [expected, expected]),
  };
}

/** `actingFrames` are the frames, counted from 1, whose update() must return the action. */
function answers(frames: readonly Mouse[], actingFrames: readonly number[]): (string | null)[] {
  return frames.map((_, index) => (actingFrames.includes(index + 1) ? THE_ACTION : null));
}

export function clickCase(frames: readonly Mouse[], actingFrames: readonly number[]): Case {
  return {
    given: "a 60×40 ClickableThing at (100, 200)",
    lookingAt: "what update() returned in each frame",
    run: (lab) => lab.play(lab.clickable(), frames),
    expected: answers(frames, actingFrames),
  };
}

export function dragCase(frames: readonly Mouse[], [x, y]: Spot): Case {
  const allFrames = [...frames, IDLE, IDLE];
  return {
    given: "a 60×40 DraggableThing at (100, 200)",
    lookingAt: "what the last frame drew",
    run(lab) {
      lab.play(lab.draggable(), allFrames);
      return lab.drawn;
    },
    expected: [`key at (${x}, ${y})`],
  };
}

export function dropCallCase(frames: readonly Mouse[], droppingFrames: readonly number[]): Case {
  return {
    given: "a subclass of DraggableThing whose drop() returns an action, 60×40 at (100, 200)",
    lookingAt: "what update() returned in each frame, and how often drop() was called",
    run(lab) {
      let calls = 0;
      const action = lab.action();
      class Probe extends lab.connected().DraggableThing {
        protected override drop(): typeof action {
          calls++;
          return action;
        }
      }
      return { returned: lab.play(new Probe("key", 100, 200), frames), calls };
    },
    expected: { returned: answers(frames, droppingFrames), calls: droppingFrames.length },
  };
}

export function dropCase(
  frames: readonly Mouse[],
  outcome: "succeeds" | "fails",
  chestIs: "active" | "inactive" = "active",
): Case {
  const succeeds = outcome === "succeeds";
  return {
    given: `a 60×40 key at (100, 200), whose target is an ${chestIs} 60×40 chest at (400, 300)`,
    lookingAt: "what update() returned in each frame, what is active afterwards, what was printed",
    run(lab) {
      const chest = lab.visible("chest", 400, 300);
      if (chestIs === "inactive") chest.deactivate();
      const key = lab.droppable(chest);
      const returned = lab.play(key, frames);
      return { returned, key: key.isActive(), chest: chest.isActive(), printed: lab.messages() };
    },
    expected: {
      returned: answers(frames, succeeds ? [frames.length] : []),
      key: !succeeds,
      chest: !succeeds && chestIs === "active",
      printed: [],
    },
  };
}

export function describeRoom(text: string): string {
  const lines = text.split(/\r\n|\r|\n/).map((line) => `\n  | ${line}`);
  return `every picture is 60×40, and the room file is${lines.join("")}`;
}

/** Plays a room that has `things`. An idle frame comes first, and two come last. */
export function roomCase(
  things: readonly string[],
  frames: readonly Mouse[],
  expected: { readonly printed: readonly string[]; readonly drawn: readonly string[] },
): Case {
  const text = ["wall", "Hello.", ...things].join("\n");
  return {
    given: describeRoom(text),
    lookingAt: "the messages that were printed, and what the last frame drew, in order",
    run(lab) {
      lab.playRoom(lab.loadRoom(text), [IDLE, ...frames, IDLE, IDLE]);
      return { printed: lab.messages(), drawn: lab.drawn };
    },
    expected: {
      printed: ["Hello.", ...expected.printed],
      drawn: ["wall at (0, 0)", ...expected.drawn],
    },
  };
}
