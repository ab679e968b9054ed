import * as processing from "../../core/processing";
import { moduleNameOf } from "../assignment";

interface Module {
  exports: Record<string, unknown>;
}
export type Factory = (module: Module, exports: object, require: (path: string) => object) => void;
export type Class = new (...args: unknown[]) => object;

/** Loads each class when it is first needed, so that a broken file harms no other. */
export function classLoader(
  factories: ReadonlyMap<string, Factory>,
  onLoading: (change: 1 | -1) => void,
): (name: string) => Class {
  const modules = new Map<string, Module>([["processing", { exports: { ...processing } }]]);

  function require(path: string): Record<string, unknown> {
    const name = moduleNameOf(path);
    if (!path.startsWith(".")) {
      throw new Error(
        `Importing "${path}" is outside the contract. Use ./processing and your own files.`,
      );
    }
    let module = modules.get(name);
    if (module === undefined) {
      const factory = factories.get(name);
      if (factory === undefined) throw new Error(`"${path}" is missing, or does not compile.`);
      module = { exports: {} };
      modules.set(name, module);
      onLoading(1);
      factory(module, module.exports, require);
      onLoading(-1);
    }
    return module.exports;
  }

  return (name) => {
    const exported = require(`./${name}`)[name];
    if (typeof exported === "function") return exported as Class;
    throw new Error(`${name}.ts must have "export class ${name}".`);
  };
}
