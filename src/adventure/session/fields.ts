// For reading stored JSON, which may hold anything.

export type Fields = Readonly<Record<string, unknown>> | null | undefined;

export function parsed(text: string): Fields {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, "")) as Fields;
  } catch {
    return null;
  }
}

export const isNumber = (value: unknown): boolean =>
  typeof value === "number" && Math.abs(value) < 1e10;

/** Large enough for a time in milliseconds since 1970. */
export const isCount = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < 1e15;

export const optional = (test: (value: unknown) => boolean, value: unknown): boolean =>
  value === undefined || test(value);

export function isListOf(test: (item: Fields) => boolean): (value: unknown) => boolean {
  return (value) => Array.isArray(value) && value.every(test);
}
