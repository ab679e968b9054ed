import type { Code, CodeFile, Span } from "../../code/Code";
import { highlight } from "../../code/highlight";
import { element } from "../dom";
import { visible } from "./text";

/** More than this is no solution of seven short classes, and would freeze the page. */
const MOST_CHARACTERS = 200_000;

/** A solution's files, highlighted, with their lines numbered and `spans` marked. */
export class Listing {
  readonly element: HTMLElement;
  readonly files: readonly HTMLElement[];
  /** The pieces that each span is drawn in. */
  private readonly marks: HTMLElement[][];

  constructor(
    private readonly code: Code,
    private readonly spans: readonly (Span & { readonly title?: string })[],
  ) {
    this.marks = spans.map(() => []);
    this.files = code.files.map((file, index) => this.drawFile(file, index));
    this.element = element("div", { class: "listing" }, ...this.files);
  }

  /** Makes one span stand out, and returns where it begins. */
  select(span: number): HTMLElement | undefined {
    for (const mark of this.element.querySelectorAll(".current")) mark.classList.remove("current");
    for (const mark of this.marks[span] ?? []) mark.classList.add("current");
    return this.marks[span]?.[0];
  }

  onSpanClick(listener: (span: number) => void): void {
    this.element.addEventListener("click", ({ target }) => {
      const span = this.marks.findIndex((marks) => marks.some((mark) => mark === target));
      if (span >= 0) listener(span);
    });
  }

  private drawFile({ path, text: whole }: CodeFile, file: number): HTMLElement {
    const text = whole.slice(0, MOST_CHARACTERS);
    const styles = Array<string>(text.length).fill("");
    for (const { from, to, classes } of highlight(text, this.code.language))
      styles.fill(classes, from, to);
    const spansAt = Array<number[]>(text.length).fill([]);
    for (const [index, span] of this.spans.entries()) {
      if (span.file !== file) continue;
      for (let at = span.from; at < Math.min(span.to, text.length); at++)
        spansAt[at] = [...(spansAt[at] ?? []), index];
    }

    const lines = linesOf(text).map(({ from, to }) => {
      const pieces: (Node | string)[] = [];
      for (let start = from, at = from + 1; start < to; at++) {
        const [style = "", spans = []] = [styles[start], spansAt[start]];
        if (at < to && styles[at] === style && String(spansAt[at]) === String(spans)) continue;
        pieces.push(this.drawPiece(visible(text.slice(start, at)), style, spans));
        start = at;
      }
      return element("div", { class: "line" }, element("code", {}, ...pieces));
    });
    const rest = whole.length - text.length;
    return element(
      "div",
      { class: "file" },
      element("h3", { tabindex: "-1" }, visible(path)),
      ...lines,
      ...(rest > 0 ? [element("p", {}, `${rest} more characters are not shown.`)] : []),
    );
  }

  private drawPiece(text: string, style: string, spans: readonly number[]): Node | string {
    if (style === "" && spans.length === 0) return text;
    const piece = element(spans.length > 0 ? "mark" : "span", { class: style }, text);
    for (const span of spans) this.marks[span]?.push(piece);
    const titles = spans.flatMap((span) => this.spans[span]?.title ?? []);
    if (titles.length > 0) piece.title = visible(titles.join("\n"));
    return piece;
  }
}

export function lineOf({ files }: Code, { file, from }: Span): number {
  return linesOf(files[file]?.text ?? "").findLastIndex((line) => line.from <= from) + 1;
}

function linesOf(text: string): { from: number; to: number }[] {
  return [...text.matchAll(/(?!$)([^\r\n]*)(?:\r\n?|\n|$)/g)].map(({ index, 1: line = "" }) => ({
    from: index,
    to: index + line.length,
  }));
}
