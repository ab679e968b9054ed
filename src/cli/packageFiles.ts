import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { PlayerFiles } from "../export/exportPage";

/** The path of a file in this package. The built commands run from dist/. */
export function packagePath(...parts: string[]): string {
  return join(__dirname, "..", ...parts);
}

export function readPackageText(...parts: string[]): string {
  return readFileSync(packagePath(...parts), "utf8");
}

export function readPlayerFiles(): PlayerFiles {
  return {
    p5: readPackageText("dist", "p5.min.js"),
    script: readPackageText("dist", "player.js"),
    style: readPackageText("dist", "player.css"),
    licences: readPackageText("dist", "licences.txt"),
  };
}
