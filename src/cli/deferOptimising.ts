import { setFlagsFromString } from "node:v8";

/** About eight times the bytecode that V8 lets a function run before it optimises it. */
const INTERRUPT_BUDGET = 1_000_000;

/**
 * Most checks are over before optimised code pays, yet Node 20 spends over a third of their processor
 * time on compiling it. A long search is still optimised. Later Nodes have no such flag.
 */
export function deferOptimising(): void {
  if (process.versions.node.startsWith("20."))
    setFlagsFromString(`--interrupt-budget=${INTERRUPT_BUDGET}`);
}
