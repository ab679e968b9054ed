const LONGEST = 1500;

/** A value as it is compared, and as a report shows it. */
export function show(value: unknown): string {
  const text = showFully(value, 0);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

function showFully(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 3) return "an object";
  if (Array.isArray(value))
    return `[${value.map((item) => showFully(item, depth + 1)).join(", ")}]`;
  const fields = Object.entries(value).map(
    ([key, item]) => `${key}: ${showFully(item, depth + 1)}`,
  );
  return `{ ${fields.join(", ")} }`;
}
