import type { Case } from "./checks/check";
import type { Mouse } from "./checks/mouse";
import type { Observation } from "./sandbox/protocol";
import { show } from "./show";

const STOPS = {
  time: "It ran out of time. Is there an endless loop?",
  memory: "It ran out of memory. Is there an endless loop?",
  crash: "It brought down the process that ran it.",
} as const;

const P5_GLOBAL =
  /^ReferenceError: (p5|mouse\w+|pmouse[XY]|image|loadImage|size|createCanvas|background|width|height) is not/;

/** The lines that show a student one failed case. `place` is where in their code it threw. */
export function explain(
  failed: Case,
  observation: Observation,
  frames: readonly Mouse[],
  place: string | null,
): string[] {
  return [
    `Given: ${failed.given}`,
    ...(frames.length > 0
      ? [`Mouse, frame by frame: ${frames.map(describeFrame).join("; ")}`]
      : []),
    `Looking at: ${failed.lookingAt}`,
    `Expected: ${show(failed.expected)}`,
    `Happened: ${describeOutcome(observation)}${place === null ? "" : ` (${place})`}`,
  ];
}

function describeFrame({ x, y, pressed }: Mouse, index: number): string {
  return `${index + 1}: (${x}, ${y}) ${pressed ? "down" : "up"}`;
}

function describeOutcome(observation: Observation): string {
  if (observation.kind === "stopped") return STOPS[observation.reason];
  if (observation.kind === "result") return oneLine(observation.shown);
  if (/before initialization|Class extends value undefined/.test(observation.message)) {
    return `${oneLine(observation.message)}. Do two files import each other? A class must not use its own subclasses.`;
  }
  const global = P5_GLOBAL.exec(observation.message)?.[1];
  if (global === undefined) return oneLine(observation.message);
  return `The global ${global} is outside the contract. Reach p5 through the PApplet.`;
}

/** A student's text, made unable to steer a terminal or to pass for lines of the report. */
export function oneLine(text: string): string {
  return text.slice(0, 1600).replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, " ");
}
