import type { Argument } from "../checks/check";

/**
 * A line for `Wire.java`: tabs part the rows and spaces the values. Text is percent-encoded, after
 * an apostrophe.
 */
export function lineOf(rows: readonly (readonly Argument[])[]): string {
  const word = (value: Argument): string =>
    typeof value === "string" ? `'${encodeURIComponent(value)}` : String(value);
  return rows.map((row) => row.map(word).join(" ")).join("\t");
}

/** The package that every class is moved into. No student should see its name. */
export const PACKAGE = "submitted";
