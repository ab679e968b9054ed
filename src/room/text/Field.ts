import { INVISIBLE } from "../names";

/** Input methods also type a wide colon. One that is written \: divides nothing. */
const COLON = /(?<!\\)[:：]/g;

interface Source {
  readonly written: string;
  /** Without its invisible characters. */
  readonly visible: string;
  /** The assignment's loader knows no escape, no wide colon, and only ASCII's spaces. */
  readonly isClassic: boolean;
}

function isSpace({ visible, isClassic }: Source, at: number): boolean {
  const code = visible.charCodeAt(at);
  return code > 0x7f ? !isClassic && visible.charAt(at).trim() === "" : !(code > 0x20);
}

/** A stretch of a line, without the spaces round it. It knows where it stands. */
export class Field {
  readonly raw: string;

  private constructor(
    private readonly source: Source,
    private start: number,
    private end: number,
  ) {
    while (this.start < this.end && isSpace(source, this.start)) this.start++;
    while (this.start < this.end && isSpace(source, this.end - 1)) this.end--;
    this.raw = source.visible.slice(this.start, this.end);
  }

  static of(written: string, isClassic: boolean = false): Field {
    const visible = isClassic ? written : written.replace(INVISIBLE, "");
    return new Field({ written, visible, isClassic }, 0, visible.length);
  }

  get isClassic(): boolean {
    return this.source.isClassic;
  }

  get text(): string {
    return this.isClassic || !this.raw.includes("\\")
      ? this.raw
      : this.raw.replace(/\\([:：])/g, "$1");
  }

  /** Its offsets in the line as that is written. */
  get span(): { from: number; to: number } {
    let [from, to] = [this.start, this.end];
    for (const { index } of this.isClassic ? [] : this.source.written.matchAll(INVISIBLE)) {
      if (index <= from) from++;
      if (index < to) to++;
    }
    return { from, to: Math.max(from, to) };
  }

  slice(from: number, to: number = this.raw.length): Field {
    return new Field(this.source, this.start + from, this.start + to);
  }

  /** From here to the end of a later field of the same line. */
  through(last: Field): Field {
    return new Field(this.source, this.start, last.end);
  }

  /** Into at most `most` pieces, of which the last takes the rest. `divider` has the flag g. */
  split(divider: RegExp, most: number = Infinity): [Field, ...Field[]] {
    const pieces: Field[] = [];
    let from = 0;
    // matchAll would copy the pattern for every field of a large game.
    divider.lastIndex = 0;
    for (let found; pieces.length < most - 1 && (found = divider.exec(this.raw));) {
      pieces.push(this.slice(from, found.index));
      from = divider.lastIndex;
    }
    pieces.push(this.slice(from));
    return pieces as [Field, ...Field[]];
  }

  /** The pieces of a list that are not empty. */
  items(divider: RegExp): Field[] {
    return this.split(divider).filter(({ raw }) => raw !== "");
  }

  fields(most?: number): [Field, ...Field[]] {
    return this.split(this.isClassic ? /:/g : COLON, most);
  }

  /** What comes before a #, and the comment that starts there. */
  cutComment(): [Field, Field] {
    const start = this.raw.search(/(?<=^|\s)#|$/);
    return [this.slice(0, start), this.slice(start)];
  }
}
