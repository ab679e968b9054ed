import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { GraderError } from "../../grader/GraderError";
import { oneLine } from "../../grader/oneLine";

/** The keys and list positions that lead to a value. */
export type Path = readonly PropertyKey[];

/** A rubric's YAML: its values, and the place of each. */
export class RubricText {
  private readonly lines: LineCounter = new LineCounter();
  private readonly document: Document;

  constructor(
    private readonly file: string,
    text: string,
  ) {
    const options = { lineCounter: this.lines, stringKeys: true, prettyErrors: false };
    this.document = parseDocument(text, options);
    const [error] = this.document.errors;
    if (error !== undefined) throw this.faultAt(error.pos[0], `${error.message}.`);
    // As numbers, checks 4.1 and 4.10 would be one.
    visit(this.document, {
      Pair(_, { key, value }) {
        if (!isScalar(key) || !["number", "needs"].includes(String(key.value))) return;
        if (isNode(value)) visit(value, { Scalar: (_, node) => void (node.value = node.source) });
      },
      Alias: (_, node) => {
        if (node.resolve(this.document) !== undefined) return;
        throw this.faultAt(
          node.range?.[0] ?? 0,
          `No &${node.source} comes before *${node.source}.`,
        );
      },
    });
  }

  values(): unknown {
    try {
      return this.document.toJS({ maxAliasCount: 10_000 });
    } catch (error) {
      throw this.faultAt(0, `${(error as Error).message}.`);
    }
  }

  has(path: Path): boolean {
    return this.document.hasIn(path);
  }

  /** `message` finishes the sentence that the value's name begins. */
  fault(path: Path, message: string, details: readonly string[] = []): GraderError {
    const name = path.findLast((part) => typeof part === "string");
    const last = path.at(-1);
    const item = typeof last === "number" ? `item ${last + 1} of ` : "";
    const subject = name === undefined ? "The rubric" : `${item}"${name}"`;
    const sentence = `${subject} ${message}`.replace(/(?<![.?])$/, ".");
    return this.faultAt(this.offsetOf(path), sentence, details);
  }

  /** Where the key or item is, or else the nearest that holds it. */
  private offsetOf(path: Path): number {
    if (path.length === 0) return 0;
    const holder = this.document.getIn(path.slice(0, -1), true);
    const node = isMap(holder)
      ? holder.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : this.document.getIn(path, true);
    return (isNode(node) ? node.range?.[0] : undefined) ?? this.offsetOf(path.slice(0, -1));
  }

  private faultAt(offset: number, message: string, details: readonly string[] = []): GraderError {
    const { line, col } = this.lines.linePos(offset);
    const heading = oneLine(`${this.file}:${Math.max(line, 1)}:${Math.max(col, 1)}: ${message}`);
    return new GraderError([heading, ...details.map((one) => `  ${one}`)].join("\n"));
  }
}
