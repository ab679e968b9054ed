/** The key that a keyboard event types, in capitals, if it is a plain one. */
export function typedKey(event: KeyboardEvent): string | null {
  const isPlain =
    event.key.length === 1 && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  return isPlain ? event.key.toUpperCase() : null;
}
