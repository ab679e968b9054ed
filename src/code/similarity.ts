import type { Code } from "./Code";
import { type Match, matchesOf } from "./matches";
import { PhraseBook, type Phrases } from "./phrases";
import { sharedWith, weighPhrases } from "./rarity";

/** The `second` of a pair that compares a submission with our published solution. */
export const REFERENCE = "(our reference)";

export interface Pair {
  readonly first: string;
  readonly second: string;
  /** From 0 to 1: how much of the smaller one's uncommon code is in the other too. */
  readonly similarity: number;
}

/** How many of the submissions most like it are listed for each. */
const NEAREST = 10;

/** A submission with fewer uncommon phrases is measured as if it had this many. */
const LEAST_PHRASES = 80;

const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

const mostAlikeFirst = (a: Pair, b: Pair): number =>
  b.similarity - a.similarity || byText(a.first, b.first) || byText(a.second, b.second);

/** Finds the submissions that are like each other, or like our reference. */
export class Comparer {
  private readonly cohorts = new Map<Code["language"], Cohort>();

  constructor(
    private readonly published: { reference: readonly Code[]; skeleton: readonly Code[] },
  ) {}

  /** Each submission needs a name of its own. The text is not kept. */
  add(name: string, code: Code): void {
    const { language } = code;
    const ours = (codes: readonly Code[]): Code =>
      codes.find((it) => it.language === language) ?? { language, files: [] };
    const { reference, skeleton } = this.published;
    const cohort = this.cohorts.get(language) ?? new Cohort(ours(reference), ours(skeleton));
    this.cohorts.set(language, cohort);
    cohort.add(name, code);
  }

  /** Each submission with its nearest others and with the reference, most alike first. */
  pairs(): Pair[] {
    return [...this.cohorts.values()].flatMap((cohort) => cohort.pairs()).sort(mostAlikeFirst);
  }

  /** What the two share, in the order of the first's files. No two matches overlap. */
  matches(pair: Pair): Match[] {
    return [...this.cohorts.values()].flatMap((cohort) => cohort.matches(pair));
  }
}

interface Weighed {
  readonly name: string;
  readonly phrases: Phrases;
  readonly weight: number;
}

/** The submissions in one language. */
class Cohort {
  private readonly book: PhraseBook;
  private readonly reference: Phrases;
  private readonly submissions = new Map<string, Phrases>();
  private knownWeights: Uint16Array | null = null;

  constructor(reference: Code, skeleton: Code) {
    this.book = new PhraseBook(reference, skeleton);
    this.reference = this.book.read(reference);
  }

  add(name: string, code: Code): void {
    this.submissions.set(name, this.book.read(code));
    this.knownWeights = null;
  }

  pairs(): Pair[] {
    const weights = this.weights();
    const weighed = (name: string, phrases: Phrases): Weighed => {
      const uncommon = phrases.distinct.filter((id) => weights[id]! > 0);
      const sum = uncommon.reduce((sum, id) => sum + weights[id]!, 0);
      const weight = sum === 0 ? Infinity : sum * Math.max(1, LEAST_PHRASES / uncommon.length);
      return { name, phrases, weight };
    };
    const reference = weighed(REFERENCE, this.reference);
    const all = [...this.submissions].map(([name, phrases]) => weighed(name, phrases));

    const listed = new Map<string, Pair>();
    for (const one of all) {
      const shared = sharedWith(one.phrases, weights);
      const pairWith = (other: Weighed): Pair => {
        const isInOrder = other === reference || one.name < other.name;
        const [first, second] = isInOrder ? [one.name, other.name] : [other.name, one.name];
        const similarity = shared(other.phrases) / Math.min(one.weight, other.weight);
        return { first, second, similarity };
      };
      const others = all.filter((other) => other !== one).map(pairWith);
      for (const pair of [pairWith(reference), ...others.sort(mostAlikeFirst).slice(0, NEAREST)]) {
        if (pair.similarity > 0) listed.set(JSON.stringify([pair.first, pair.second]), pair);
      }
    }
    return [...listed.values()];
  }

  matches(pair: Pair): Match[] {
    const first = this.submissions.get(pair.first);
    const second = pair.second === REFERENCE ? this.reference : this.submissions.get(pair.second);
    return first && second ? matchesOf(first, second, this.weights()) : [];
  }

  private weights(): Uint16Array {
    // Families depend on who founds them, so the order must not be that of `add`.
    this.knownWeights ??= weighPhrases(
      [
        this.reference,
        ...[...this.submissions].sort(([a], [b]) => byText(a, b)).map(([, it]) => it),
      ],
      this.book.size,
    );
    return this.knownWeights;
  }
}
