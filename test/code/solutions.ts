import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Code } from "../../src/code/Code";

// Tests run from the root, and so does the benchmark, which shares these solutions.
const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

const published = JSON.parse(read("dist/grader/published.json"));
const publishedAs = (kind: string, language: Code["language"]): Code => ({
  language,
  files: Object.entries<string>(published[kind][language]).map(([path, text]) => ({ path, text })),
});

export const LANGUAGES = ["java", "typescript"] as const;
export const reference = (language: Code["language"]): Code => publishedAs("reference", language);
export const skeleton = (language: Code["language"]): Code => publishedAs("skeleton", language);
export const PUBLISHED = { reference: LANGUAGES.map(reference), skeleton: LANGUAGES.map(skeleton) };

export function inFolder(folder: string): Code {
  const files = readdirSync(folder).map((path) => ({ path, text: read(folder, path) }));
  return { language: folder.endsWith("typescript") ? "typescript" : "java", files };
}

export function edited(code: Code, edit: (text: string, path: string) => string): Code {
  return { ...code, files: code.files.map(({ path, text }) => ({ path, text: edit(text, path) })) };
}

/** A classmate has only what students write differently; the rest, with the loader, is shared. */
function classmate(name: string): Code {
  const own = inFolder(`test/fixtures/classmates/${name}`);
  const textOf = (file: string) => own.files.find(({ path }) => path === file)?.text;
  return edited(inFolder(`test/fixtures/solutions/plain-${own.language}`), (text, path) =>
    path.startsWith("EscapeRoom")
      ? text.replace(/^ {2}.*draw\(\).*\{\n[^]*?^ {2}\}\n/m, textOf("draw.txt")!)
      : (textOf(path) ?? text),
  );
}

/** The independent solutions in a language, by name. */
export function honest(language: Code["language"]): Record<string, Code> {
  const namesIn = (folder: string) =>
    readdirSync(`test/fixtures/${folder}`).filter((name) => name.endsWith(language));
  return Object.fromEntries([
    ...namesIn("solutions").map((name) => [name, inFolder(`test/fixtures/solutions/${name}`)]),
    ...namesIn("classmates").map((name) => [name, classmate(name)]),
  ]);
}
