// Even naming localStorage throws where the user has blocked it.

const PREFIX = "p5-escape-room:";

export function storageKey(name: string): string {
  return PREFIX + name;
}

/** Null if nothing is stored, and undefined if storage is blocked. */
export function readStored(name: string): string | null | undefined {
  try {
    return localStorage.getItem(storageKey(name));
  } catch {
    return undefined;
  }
}

/** Returns false if storage is blocked or full. Null removes the entry. */
export function writeStored(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(storageKey(name));
    else localStorage.setItem(storageKey(name), text);
    return true;
  } catch {
    return false;
  }
}

export function storedNames(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(storageKey(prefix)))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
