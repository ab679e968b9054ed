/** As Map.groupBy, which Node 20 lacks. Values that have no key are left out. */
export function groupBy<T>(
  values: Iterable<T>,
  keyOf: (value: T) => string | undefined,
): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [value]);
    else group.push(value);
  }
  return groups;
}
