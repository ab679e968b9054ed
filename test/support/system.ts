// What differs among Linux, macOS and Windows.
import { symlinkSync } from "node:fs";
import { join } from "node:path";

/** For a test about shell scripts, signals or links to files, which Windows lacks or reserves. */
export const testOnPosix = process.platform === "win32" ? test.skip : test;

/** A junction needs no privilege on Windows, and elsewhere is a plain link. */
export const linkFolder = (target, path) => symlinkSync(target, path, "junction");

/** In place of an `npm install` in that folder, which needs a network. */
export function lendModules(folder) {
  linkFolder(join(__dirname, "../../node_modules"), join(folder, "node_modules"));
}

/** The variables that make `folder` a program's place for temporary files. */
export const temporaryIn = (folder) => ({ TMPDIR: folder, TEMP: folder, TMP: folder });
