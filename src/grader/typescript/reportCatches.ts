/** A function that is told of every error that the student's code catches. */
export const CAUGHT_GLOBAL = "reportCaughtError";

/** With this, esbuild gives every catch clause a variable. */
export const NAMED_CATCHES = { "optional-catch-binding": false } as const;

/**
 * The assignment's loader hides any error behind one warning. This lets the tools show the error,
 * and adds only to the ends of esbuild's lines, so that its source map stays true.
 */
export function reportCatches(code: string): string {
  return code.replace(/^ *\} catch \(([\w$]+)\) \{$/gm, `$& globalThis.${CAUGHT_GLOBAL}($1);`);
}
