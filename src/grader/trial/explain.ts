import type { Argument, Step } from "../checks/check";
import type { Mouse } from "../checks/mouse";
import { oneLine } from "../oneLine";
import type { Program } from "../Program";
import { type Stop, USUAL_PICTURE } from "../sandbox/protocol";
import { frameMethod } from "./instructions";
import type { Mishap, Trial } from "./runCase";
import { show } from "./show";
import { SIGHTS } from "./sights";

const OUT_OF_TIME = "It ran out of time. Is there an endless loop?";
const STOPS: Readonly<Record<Stop, string>> = {
  time: OUT_OF_TIME,
  hang: OUT_OF_TIME,
  memory: "It ran out of memory. Is there an endless loop?",
  crash: "It brought down the process that ran it.",
  abandoned: "It was not run, because the code had already hung too often.",
};

const P5_GLOBAL =
  /^ReferenceError: (p5|mouse\w+|pmouse[XY]|image|loadImage|size|createCanvas|background|width|height) is not/;
const MOST_FRAMES_LISTED = 24;

/** The lines that show a student one failed case. */
export function explain({ steps, transcript }: Trial, mishap: Mishap, program: Program): string[] {
  const last = steps.at(-1);
  const hasAnswer = mishap.kind === "wrong" && last !== undefined && "expect" in last;
  const told = hasAnswer && "call" in last ? steps.slice(0, -1) : steps;
  const given = told.flatMap((step) => describeStep(step, steps));
  const isSized = steps.some((step) => "class" in step && /.Thing|Spy|Room/.test(step.class));
  if (isSized) given.push(`(a picture is ${USUAL_PICTURE.join("×")} unless its size is given)`);
  const mouse = steps.flatMap((step) => ("play" in step ? step.mouse : []));
  const [caught] = transcript.caught;
  return [
    ...given.map((line, index) => (index === 0 ? "Given: " : "       ") + line),
    ...(mouse.length > 0 ? [`Mouse, frame by frame: ${describeMouse(mouse)}`] : []),
    ...(hasAnswer
      ? [`Looking at: ${lookingAt(last, steps)}`, `Expected: ${show(last.expect)}`]
      : []),
    `Happened: ${describeMishap(mishap, program)}`,
    ...(caught ? [`Thrown and caught on the way: ${describeError(caught, program)}`] : []),
  ];
}

export function describeMishap(mishap: Mishap, program: Program): string {
  if (mishap.kind === "wrong") return oneLine(show(mishap.seen));
  if (mishap.kind === "error") return describeError(mishap, program);
  const message = Object.hasOwn(STOPS, mishap.reason) ? STOPS[mishap.reason] : STOPS.crash;
  return describeError({ message, stack: mishap.stack }, program);
}

export function describeError(error: { message: string; stack: string }, program: Program): string {
  const place = program.placeIn(error.stack);
  return oneLine(withAdvice(error.message) + (place === null ? "" : ` (${place})`));
}

function withAdvice(message: string): string {
  if (/before initialization|Class extends value undefined/.test(message))
    return `${message}. Do two files import each other? A class must not use its own subclasses.`;
  if (message.startsWith("ConcurrentModificationException"))
    return `${message}. A for-each loop allows no change to its list, and act() may add to it.`;
  const global = P5_GLOBAL.exec(message)?.[1];
  if (global === undefined) return message;
  return `The global ${global} is outside the contract. Reach p5 through the PApplet.`;
}

function describeStep(step: Step, steps: readonly Step[]): string[] {
  if ("pictures" in step) {
    const sizes = Object.entries(step.pictures).map(([name, size]) => `${name} ${size.join("×")}`);
    return [`pictures: ${sizes.join(", ")}`];
  }
  if ("room" in step) {
    if (step.room === null) return ["there is no room file"];
    if (/^$|[\r\t]/.test(step.room)) return [`the room file is ${show(step.room)}`];
    return [
      "the room file is",
      ...step.room
        .trimEnd()
        .split("\n")
        .map((line) => `| ${line}`),
    ];
  }
  if ("create" in step) {
    const note =
      step.class === "DropSpy" ? ", a DraggableThing whose drop() returns the action" : "";
    return [`${step.create} = new ${step.class}(${argumentsOf(step.args)})${note}`];
  }
  if ("call" in step) return "expect" in step ? [] : [`${step.call}(${argumentsOf(step.args)})`];
  if ("watch" in step && step.keep)
    return [`${step.keep} = the object on which ${step.watch}() was last called`];
  if (!("play" in step)) return [];
  const before = steps.slice(0, steps.indexOf(step));
  const first = before.flatMap((earlier) => ("play" in earlier ? earlier.mouse : [])).length + 1;
  const last = first + step.mouse.length - 1;
  return [
    `${callsIn(step, steps)} in ${first === last ? `frame ${first}` : `frames ${first} to ${last}`}`,
  ];
}

function callsIn({ play }: { play: readonly string[] }, steps: readonly Step[]): string {
  return play.map((name) => `${name}.${frameMethod(name, steps)}()`).join(" and ");
}

export function lookingAt(step: Step, steps: readonly Step[]): string {
  if ("observe" in step) return SIGHTS[step.observe].words(step.of);
  if ("play" in step) return `what ${callsIn(step, steps)} returned each time`;
  return "call" in step ? `${step.call}(${argumentsOf(step.args)})` : "";
}

function argumentsOf(args: readonly Argument[] = []): string {
  return args
    .map((arg) => (typeof arg === "string" && arg.startsWith("$") ? arg.slice(1) : show(arg)))
    .join(", ");
}

/** Of many frames, only the first and last of each press are listed. */
function describeMouse(frames: readonly Mouse[]): string {
  const isListed = (index: number): boolean =>
    frames.length <= MOST_FRAMES_LISTED ||
    (frames[index]?.[2] === "down" && [-1, 1].some((by) => frames[index + by]?.[2] !== "down"));
  const listed = frames.flatMap(([x, y, button], index) =>
    isListed(index) ? `${index + 1}: (${x}, ${y}) ${button}` : [],
  );
  const rest = listed.length < frames.length ? " (the first and last frame of each press)" : "";
  return listed.join("; ") + rest;
}
