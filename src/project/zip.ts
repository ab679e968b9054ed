import { zipSync } from "fflate";
import { readZip, type ZipEntry, ZipError } from "../room/files/readZip";
import { ProjectError, selectGameFiles } from "./layout";
import type { Files } from "./Project";

export function zipGame(files: Files): Uint8Array {
  return zipSync(Object.fromEntries(files));
}

/** Unpacks the game's own files, and only once their sizes are known to be within the limits. */
export async function unzipGame(zip: Uint8Array): Promise<Files> {
  const entries = await listed(zip).catch(refuse("It is not a zip that can be opened"));
  const files = new Map<string, Uint8Array>();
  for (const [path, entry] of selectGameFiles(entries))
    files.set(path, await entry.read().catch(refuse(`${entry.path} cannot be unpacked`)));
  return files;
}

async function listed(zip: Uint8Array): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  for await (const entry of readZip(zip))
    entries.push({ ...entry, path: entry.path.replace(/^\/+/, "") });
  return entries;
}

function refuse(what: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof ZipError ? new ProjectError(`${what}: ${error.message}.`) : error;
  };
}
