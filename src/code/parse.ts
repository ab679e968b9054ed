import type { Tree } from "@lezer/common";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import type { Code } from "./Code";

const PARSERS = { java, typescript: javascript.configure({ dialect: "ts" }) };

/** Any text gives a tree: Lezer marks what it cannot read, and goes on. */
export function parse(text: string, language: Code["language"]): Tree {
  return PARSERS[language].parse(text);
}

export interface ParsedFile {
  /** Its index in `Code.files`. */
  readonly file: number;
  readonly text: string;
  readonly tree: Tree;
}

export function parseFiles({ files, language }: Code): ParsedFile[] {
  return files.map(({ text }, file) => ({ file, text, tree: parse(text, language) }));
}
