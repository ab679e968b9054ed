import { classHighlighter, highlightTree } from "@lezer/highlight";
import type { Code } from "./Code";
import { parse } from "./parse";

export interface Highlight {
  readonly from: number;
  readonly to: number;
  /** Lezer's `tok-*` classes, with spaces between them. */
  readonly classes: string;
}

/** The stretches of `text` that have a colour: in order, and never overlapping. */
export function highlight(text: string, language: Code["language"]): Highlight[] {
  const highlights: Highlight[] = [];
  highlightTree(parse(text, language), classHighlighter, (from, to, classes) => {
    highlights.push({ from, to, classes });
  });
  return highlights;
}
