/** A value as a report writes it. */
export function show(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(show).join(", ")}]` : String(JSON.stringify(value));
}
