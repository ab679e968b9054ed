import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { PageCode, PlayerFiles } from "../export/exportPage";
import { PART_NAMES } from "../export/pageParts";
import type { Kit } from "../grader/Grader";
import type { Published } from "../term/published";

/** The path of a file in this package. The built commands run from dist/. */
export function packagePath(...parts: string[]): string {
  return join(__dirname, "..", ...parts);
}

export function readPackageText(...parts: string[]): string {
  return readFileSync(packagePath(...parts), "utf8");
}

export function readKit(): Kit {
  return JSON.parse(readPackageText("dist", "grader", "kit.json")) as Kit;
}

export function readPublished(): Published {
  return JSON.parse(readPackageText("dist", "grader", "published.json")) as Published;
}

export function hasStyle(script: string): boolean {
  return existsSync(packagePath("dist", `${script}.css`));
}

export function readPlayerFiles(): PlayerFiles {
  const code = (name: string): PageCode => ({
    script: readPackageText("dist", `${name}.js`),
    style: hasStyle(name) ? readPackageText("dist", `${name}.css`) : "",
  });
  return {
    ...code("player"),
    p5: readPackageText("dist", "p5.min.js"),
    parts: Object.fromEntries(PART_NAMES.map((name) => [name, code(name)])) as PlayerFiles["parts"],
    licences: readPackageText("dist", "licences.txt"),
  };
}

/** Every file below a folder of this package, as [path under `prefix`, contents]. */
export function readPackageFolder(folder: string, prefix: string = ""): [string, Uint8Array][] {
  const top = packagePath(folder);
  return readdirSync(top, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => [prefix + relative(top, path).replaceAll(sep, "/"), readFileSync(path)]);
}

interface Manifest {
  readonly version: string;
  readonly engines: Readonly<Record<string, string>>;
  readonly dependencies: Readonly<Record<string, string>>;
  readonly devDependencies: Readonly<Record<string, string>>;
  readonly optionalDependencies: Readonly<Record<string, string>>;
}

export function readManifest(): Manifest {
  return JSON.parse(readPackageText("package.json")) as Manifest;
}

/** A package.json for a project that this package writes. */
export function projectManifest(name: string, fields: object): string {
  const { version, engines } = readManifest();
  return `${JSON.stringify({ name, version, private: true, engines, ...fields }, null, 2)}\n`;
}

/** A package.json for a project that checks TypeScript without this package. */
export function graderManifest(
  name: string,
  needs: readonly string[],
  scripts: object = {},
): string {
  const ours = readManifest();
  const versions = { ...ours.devDependencies, ...ours.dependencies };
  return projectManifest(name, {
    scripts,
    dependencies: Object.fromEntries(needs.map((need) => [need, versions[need]])),
    optionalDependencies: ours.optionalDependencies,
  });
}
