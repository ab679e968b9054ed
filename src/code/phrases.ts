import type { Code, Span } from "./Code";
import { outlineOf } from "./outline";
import { parseFiles } from "./parse";
import { type Passage, passagesOf, type Token } from "./tokens";

/** How many tokens in a row make a phrase. Longer ones lose more of a copy to each edit. */
const PHRASE_LENGTH = 4;

/** Every phrase of a solution in order, packed so that a whole class fits in little memory. */
export class Phrases {
  /** Equal phrases have equal ids. */
  readonly ids: Uint32Array;
  /** The ids, each once. */
  readonly distinct: Uint32Array;
  /** A file, a start and an end for each phrase. */
  private readonly places: Uint32Array;

  constructor(ids: readonly number[], places: readonly number[]) {
    this.ids = Uint32Array.from(ids);
    this.distinct = Uint32Array.from(new Set(ids));
    this.places = Uint32Array.from(places);
  }

  /** From the start of one phrase to the end of a later one. */
  span(first: number, last: number): Span {
    const { places } = this;
    return { file: places[3 * first]!, from: places[3 * first + 1]!, to: places[3 * last + 2]! };
  }

  /** Whether two phrases share some text. One that does not exist shares none. */
  overlap(earlier: number, later: number): boolean {
    if (earlier < 0 || later >= this.ids.length) return false;
    const [a, b] = [this.span(earlier, earlier), this.span(later, later)];
    return a.file === b.file && b.from < a.to;
  }
}

/** Numbers the phrases of one language from 0, and leaves out what the starter gave everyone. */
export class PhraseBook {
  private readonly ids = new Map<number, number>();
  private readonly assignedMethods: ReadonlySet<string>;
  private readonly givenPhrases: ReadonlySet<number>;
  private readonly givenMembers: ReadonlySet<string>;

  constructor(reference: Code, skeleton: Code) {
    const assigned = outlineOf(parseFiles(reference));
    const open = assigned.filter(({ access }) => access !== "private");
    this.assignedMethods = new Set(open.map(({ name }) => name));

    const given = this.passagesOf(skeleton);
    this.givenPhrases = new Set(given.flatMap(({ tokens }) => hashesOf(tokens)));

    // The members that the starter has in full are the loader. Known by their names, they are
    // left out in the handout's wording too, even in a class too small to show that all share it.
    const isGiven = ({ tokens }: Passage): boolean => {
      const hashes = hashesOf(tokens);
      return hashes.length > 0 && hashes.every((hash) => this.givenPhrases.has(hash));
    };
    const ours = this.passagesOf(reference);
    const written = new Set(ours.filter((it) => !isGiven(it)).map(({ name }) => name)).add("");
    this.givenMembers = new Set(ours.map(({ name }) => name).filter((name) => !written.has(name)));
  }

  /** One more than the highest id so far. */
  get size(): number {
    return this.ids.size;
  }

  read(code: Code): Phrases {
    const ids: number[] = [];
    const places: number[] = [];
    for (const { name, tokens } of this.passagesOf(code)) {
      if (this.givenMembers.has(name)) continue;
      for (const [start, hash] of hashesOf(tokens).entries()) {
        if (this.givenPhrases.has(hash)) continue;
        if (!this.ids.has(hash)) this.ids.set(hash, this.ids.size);
        ids.push(this.ids.get(hash)!);
        const { file, from } = tokens[start]!;
        places.push(file, from, tokens[start + PHRASE_LENGTH - 1]!.to);
      }
    }
    return new Phrases(ids, places);
  }

  private passagesOf(code: Code): Passage[] {
    const files = parseFiles(code);
    const classes = new Set<string>();
    const helpers = new Set<string>();
    for (const { kind, name } of outlineOf(files)) {
      if (kind === "class") classes.add(name);
      else if (kind !== "field" && !this.assignedMethods.has(name)) helpers.add(name);
    }
    return files.flatMap((file) => passagesOf(file, { classes, helpers }));
  }
}

/** A hash of the phrase that starts at each token. */
function hashesOf(tokens: readonly Token[]): number[] {
  const count = Math.max(0, tokens.length - PHRASE_LENGTH + 1);
  return Array.from({ length: count }, (_, start) => {
    const phrase = tokens.slice(start, start + PHRASE_LENGTH);
    // A chosen name is spelt as the place where it first occurs: `a < a + b` is `$0 < $0 + $4`.
    const spell = ({ text, isChosen }: Token): string =>
      isChosen ? `$${phrase.findIndex((token) => token.text === text)}` : text;
    return fnv1a(phrase.map(spell).join(" "));
  });
}

function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
