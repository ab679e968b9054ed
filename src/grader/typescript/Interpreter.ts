import type { PImage } from "../../core/processing";
import type { Argument } from "../checks/check";
import { createMockP5, type MockP5, type MockP5Call } from "../mockP5";
import { type Instruction, LONGEST_TEXT, USUAL_PICTURE } from "../sandbox/protocol";
import type { Class } from "./modules";
import type { Recorder } from "./Recorder";

const LONGEST_LIST = 100;

/** Carries out instructions on TypeScript classes. `Interpreter.java` does the same for Java. */
export class Interpreter {
  private readonly objects: Map<string, object> = new Map();
  private readonly pictures: Map<string, PImage> = new Map();
  private readonly mock: MockP5 = this.createMock();
  private roomText: string | null = null;
  private dropSpy: Class | null = null;

  constructor(
    private readonly load: (name: string) => Class,
    private readonly recorder: Recorder,
  ) {
    this.objects.set("processing", this.mock.processing);
  }

  /** Returns the instruction's value, as plain data. */
  perform(instruction: Instruction): unknown {
    switch (instruction[0]) {
      case "picture":
        this.pictures.set(instruction[1], { width: instruction[2], height: instruction[3] });
        return null;
      case "room":
        this.roomText = instruction[1];
        return null;
      case "mouse":
        this.mock.setMouse(instruction[1], instruction[2], instruction[3]);
        return null;
      case "create": {
        const [, name, type, ...args] = instruction;
        this.objects.set(name, this.create(type, this.valuesOf(args)));
        return null;
      }
      case "call": {
        const [, name, method, ...args] = instruction;
        const owner = /^[A-Z]/.test(name) ? this.classNamed(name) : this.objectNamed(name);
        return this.describe(methodOf(owner, name, method).apply(owner, this.valuesOf(args)));
      }
      case "watch":
        this.watch(instruction[1], instruction[2], instruction[3]);
        return null;
      case "is":
        return this.isInstance(this.objectNamed(instruction[1]), instruction[2]);
      case "contents": {
        const list = this.objectNamed(instruction[1]) as unknown[];
        return list.slice(0, LONGEST_LIST).map((item) => this.describe(item));
      }
    }
  }

  private create(type: string, args: unknown[]): object {
    if (type === "List") return args;
    if (type === "PApplet") return this.createMock().processing;
    const readFile = (path: string): string | null => {
      this.recorder.add(["read", clipped(path)]);
      return this.roomText;
    };
    const given = type === "EscapeRoom" ? [this.mock.processing, readFile] : [];
    return new (this.classNamed(type))(...given, ...args);
  }

  private classNamed(name: string): Class {
    if (name !== "DropSpy") return this.load(name);
    return (this.dropSpy ??= class extends this.load("DraggableThing") {
      readonly #action: unknown;

      constructor(...args: unknown[]) {
        super(...args.slice(0, -1));
        this.#action = args.at(-1);
      }

      drop(): unknown {
        return this.#action;
      }
    });
  }

  /** Nothing is an instance of a class that cannot be loaded. */
  private isInstance(object: object, type: string): boolean {
    try {
      return object instanceof this.classNamed(type);
    } catch {
      return false;
    }
  }

  private watch(type: string, method: string, keep: string | null): void {
    const watched = this.classNamed(type);
    const owner = (Object.hasOwn(watched, method) ? watched : watched.prototype) as object;
    const original = methodOf(owner, type, method);
    const { recorder, objects } = this;
    Reflect.set(owner, method, function (this: object, ...args: unknown[]): unknown {
      recorder.add(["enter", `${type}.${method}`]);
      if (keep !== null) objects.set(keep, this);
      return original.apply(this, args);
    });
  }

  private objectNamed(name: string): object {
    const object = this.objects.get(name);
    if (object === undefined) throw new Error(`There is no ${name}: the watched method never ran.`);
    return object;
  }

  private valuesOf(args: readonly Argument[]): unknown[] {
    return args.map((arg) =>
      typeof arg === "string" && arg.startsWith("$") ? this.objectNamed(arg.slice(1)) : arg,
    );
  }

  private describe(value: unknown): unknown {
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) return value;
    if (typeof value !== "object") return clipped(value);
    for (const [name, object] of this.objects) if (object === value) return `the ${name}`;
    return "some other object";
  }

  private createMock(): MockP5 {
    const [width, height] = USUAL_PICTURE;
    return createMockP5({
      sizeOf: (path) => this.pictures.get(path.replace(/^.*\/|\.png$/g, "")) ?? { width, height },
      onCall: (call) => this.record(call),
      onBreach: (message) => this.recorder.refuse(message),
    });
  }

  private record(call: MockP5Call): void {
    if (call.method === "loadImage") return this.recorder.add(["load", clipped(call.path)]);
    const numbers = call.method === "size" ? [call.width, call.height] : [call.x, call.y];
    const [a = 0, b = 0] = numbers;
    if (!numbers.every(Number.isFinite))
      throw new TypeError(
        `${call.method}() needs numbers, and got ${numbers.map(String).join(" and ")}.`,
      );
    this.recorder.add(
      call.method === "size" ? ["size", a, b] : ["image", clipped(call.path), a, b],
    );
  }
}

const clipped = (value: unknown): string => String(value).slice(0, LONGEST_TEXT);

function methodOf(owner: object, name: string, method: string): (...args: unknown[]) => unknown {
  const found: unknown = Reflect.get(owner, method);
  if (typeof found !== "function") throw new TypeError(`${name} has no method ${method}().`);
  return found as (...args: unknown[]) => unknown;
}
