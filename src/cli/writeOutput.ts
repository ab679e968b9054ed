import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, tryFile } from "./InputError";

/** Writes a result whole or not at all. A file with other contents is replaced only by force. */
export function writeOutput(path: string, content: string | Uint8Array, force: boolean): void {
  tryFile("write", path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if (existing !== undefined && !existing.isFile()) return writeFileSync(path, content);
    if (existing !== undefined && existing.size > 0 && !force) {
      if (readFileSync(path).equals(Buffer.from(content))) return;
      throw new InputError(`${path} already exists. Add --force to replace it.`);
    }
    mkdirSync(dirname(path), { recursive: true });
    const draft = `${path}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, content);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
