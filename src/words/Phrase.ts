import { listOf, t } from "./words";

/** A message that is not yet in words, so that it can come from a worker, which speaks no language. */
export interface Phrase {
  readonly id: string;
  readonly values?: Readonly<Record<string, Part>>;
}

/** Text is the author's own. Several parts are a list, with the language's "and". */
export type Part = string | number | Phrase | readonly Phrase[];

export function worded(part: Part): string {
  if (typeof part !== "object") return String(part);
  if (!("id" in part)) return listOf(part.map(worded));
  const values = Object.entries(part.values ?? {}).map(
    ([name, value]) => [name, typeof value === "number" ? value : worded(value)] as const,
  );
  return t(part.id, Object.fromEntries(values));
}
