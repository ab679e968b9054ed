import type { Tree } from "@lezer/common";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import type { Code } from "./Code";

const PARSERS = { java, typescript: javascript.configure({ dialect: "ts" }) };

/** A student's file takes milliseconds, but a few thousand nested `a = (` would take minutes. */
const MOST_MS = 2000;

/** Any text gives a tree: Lezer marks what it cannot read. What it has no time for is left out. */
export function parse(text: string, language: Code["language"]): Tree {
  const deadline = Date.now() + MOST_MS;
  const parsing = PARSERS[language].startParse(text);
  for (;;) {
    const tree = parsing.advance();
    if (tree !== null) return tree;
    if (parsing.stoppedAt === null && Date.now() > deadline) parsing.stopAt(parsing.parsedPos);
  }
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
