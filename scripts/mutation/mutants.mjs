// Copies of src/core with one fault each. Stryker's own runner switches mutants from inside the
// process, which the sandbox forbids, so only its instrumenter is used.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { importSource, root } from "../importSource.mjs";

const { CLASS_NAMES, FAULTS } = importSource("src/grader/assignment", "test/support/faults");
const core = join(root, "src/core");

export const REFERENCE = Object.fromEntries(
  readdirSync(core).map((file) => [file, readFileSync(join(core, file), "utf8")]),
);

const withClass = (of, text) => ({ of, files: { ...REFERENCE, [`${of}.ts`]: text } });

async function mutantsOf(of) {
  const content = REFERENCE[`${of}.ts`];
  const silent = { info() {}, debug() {}, warn() {}, isDebugEnabled: () => false };
  const { mutants } = await new Instrumenter(silent).instrument(
    [{ name: `${of}.ts`, content, mutate: true }],
    { plugins: null, excludedMutations: [], ignorers: [] },
  );
  const lines = content.split("\n");
  const offset = ({ line, column }) =>
    lines.slice(0, line).join("\n").length + Math.sign(line) + column;
  return mutants.map(({ location, mutatorName, replacement }) => {
    const [start, end] = [offset(location.start), offset(location.end)];
    // Stryker replaces a node of the tree; in text, brackets keep the same grouping.
    const isOperation = /Logical|Equality|Arithmetic/.test(mutatorName);
    const text =
      content.slice(0, start) +
      (isOperation ? `(${replacement})` : replacement) +
      content.slice(end);
    const change = `${content.slice(start, end)} → ${replacement}`.replace(/\s+/g, " ");
    return { ...withClass(of, text), change, line: lines[location.start.line].trim() };
  });
}

export const GENERATED = (await Promise.all(CLASS_NAMES.map(mutantsOf))).flat();

/** The tests' table of the faults that students make. */
export const WRITTEN = Object.entries(FAULTS).map(([change, { of, typescript }]) => {
  const edit = (text, [, from, to]) => text.replace(from, to);
  return { ...withClass(of, typescript.reduce(edit, REFERENCE[`${of}.ts`])), change, line: "" };
});
