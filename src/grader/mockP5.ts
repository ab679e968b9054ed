import type { PApplet, PImage } from "../core/processing";

/** One call that the code under test made. */
export type MockP5Call =
  | { readonly method: "size"; readonly width: number; readonly height: number }
  | { readonly method: "loadImage"; readonly path: string }
  | { readonly method: "image"; readonly path: string; readonly x: number; readonly y: number };

export interface MockP5Options {
  /** By default a picture's size is in its name (`images/key_55x23.png`), or else 50×50. */
  readonly sizeOf?: (path: string) => PImage;
  /** Is told of each call as it is made. */
  readonly onCall?: (call: MockP5Call) => void;
  /** @internal Is told of each breach, which the code under test might catch and hide. */
  readonly onBreach?: (message: string) => void;
}

export interface MockP5 {
  /** Has the six members of PApplet, and throws on any other. */
  readonly processing: PApplet;
  /** Every call so far, oldest first. */
  readonly calls: MockP5Call[];
  setMouse(x: number, y: number, pressed: boolean): void;
}

/** Creates a stand-in for p5 that draws nothing and records what it is asked to do. */
export function createMockP5(options: MockP5Options = {}): MockP5 {
  const { sizeOf = sizeInName, onCall, onBreach } = options;
  const calls: MockP5Call[] = [];
  const paths = new WeakMap<PImage, string>();

  function record(call: MockP5Call): void {
    calls.push(call);
    onCall?.(call);
  }

  function refuse(message: string): never {
    onBreach?.(message);
    throw new Error(message);
  }

  function refuseExtra(signature: string, extra: unknown[]): void {
    if (extra.length > 0) refuse(`More arguments than ${signature} are outside the contract.`);
  }

  const members = {
    mouseX: 0,
    mouseY: 0,
    mousePressed: false,
    loadImage(path: string, ...extra: unknown[]): PImage {
      refuseExtra("loadImage(path)", extra);
      const { width, height } = sizeOf(path);
      const image = onlyMembersOf("PImage", { width, height }, refuse);
      paths.set(image, path);
      record({ method: "loadImage", path });
      return image;
    },
    image(image: PImage, x: number, y: number, ...extra: unknown[]): void {
      refuseExtra("image(image, x, y)", extra);
      const path = paths.get(image);
      if (path === undefined) throw new TypeError("image() needs a picture from loadImage().");
      record({ method: "image", path, x, y });
    },
    size(width: number, height: number, ...extra: unknown[]): void {
      refuseExtra("size(width, height)", extra);
      record({ method: "size", width, height });
    },
  };

  return {
    processing: onlyMembersOf("PApplet", members, refuse),
    calls,
    setMouse(x: number, y: number, pressed: boolean): void {
      Object.assign(members, { mouseX: x, mouseY: y, mousePressed: pressed });
    },
  };
}

function sizeInName(path: string): PImage {
  const [, width = 50, height = 50] = /_(\d+)x(\d+)\.png$/.exec(path) ?? [];
  return { width: Number(width), height: Number(height) };
}

/** What the language and test runners ask of any object in order to compare or print it. */
const PROBES =
  /^(then|toJSON|constructor|asymmetricMatch|nodeType|tagName|hasAttribute|[$@_]{2}.*)$/;

function onlyMembersOf<T extends object>(
  type: string,
  members: T,
  refuse: (message: string) => never,
): T {
  const refuseChange = (_: T, key: string | symbol): never =>
    refuse(`Changing ${type}.${String(key)} is outside the contract.`);
  return new Proxy(members, {
    get(target: T, key: string | symbol): unknown {
      const isProbe = typeof key === "symbol" || PROBES.test(key);
      if (isProbe || Object.hasOwn(target, key)) return Reflect.get(target, key);
      const allowed = Object.keys(target).join(", ");
      return refuse(`${type}.${key} is outside the contract, which has only ${allowed}.`);
    },
    set: refuseChange,
    defineProperty: refuseChange,
    deleteProperty: refuseChange,
  });
}
