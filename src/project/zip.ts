import { unzipSync, zipSync } from "fflate";
import { ProjectError, selectGameFiles } from "./layout";
import type { Files } from "./Project";

export function zipGame(files: Files): Uint8Array {
  return zipSync(Object.fromEntries(files));
}

/** Unpacks the game's own files, and only once their sizes are known to be within the limits. */
export function unzipGame(zip: Uint8Array): Files {
  const listed = new Map<string, { name: string; path: string; size: number }>();
  unzip(zip, (name, size) => {
    if (!listed.has(name)) listed.set(name, { name, size, path: pathOf(name) });
    return false;
  });
  const selected = selectGameFiles([...listed.values()]);
  // A name may stand twice in a zip. Only the first was measured.
  const waiting = new Set([...selected.values()].map(({ name }) => name));
  const unzipped = unzip(zip, (name) => waiting.delete(name));
  return new Map(
    [...selected].map(([path, { name }]) => [path, unzipped[name] ?? new Uint8Array()]),
  );
}

function unzip(
  zip: Uint8Array,
  isWanted: (name: string, size: number) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, {
      filter: ({ name, size, originalSize }) => isWanted(name, Math.max(size, originalSize)),
    });
  } catch {
    throw new ProjectError("It is not a zip, or it is damaged or has a password.");
  }
}

/** Windows tools may write backslashes, and macOS writes UTF-8 without saying so. */
function pathOf(name: string): string {
  const path = name.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
  if (/[^\0-\xff]/.test(path)) return path;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(
      Uint8Array.from(path, (letter) => letter.charCodeAt(0)),
    );
  } catch {
    return path;
  }
}
