import { finalMark } from "../../review/marks";
import type { MarkBook } from "./MarkBook";
import type { Person, Review } from "./Review";

export interface Filter {
  readonly name: string;
  has(person: Person): boolean;
}

export const EVERYONE: Filter = { name: "Everyone", has: () => true };

export const ORDERS = ["Student", "Checks", "Readability", "Total"] as const;
export type Order = (typeof ORDERS)[number];

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

/** Which students are listed, and in what order. */
export class Selection {
  filter: Filter = EVERYONE;
  search: string = "";
  order: Order = "Student";
  isDescending: boolean = false;
  /** The list as it was last shown. Marking a student must not change who comes next. */
  private queue: readonly Person[] = [];

  constructor(
    private readonly review: Review,
    private readonly book: MarkBook,
    private readonly onChange: () => void,
  ) {}

  change(settings: Partial<Pick<Selection, "filter" | "search" | "order" | "isDescending">>): void {
    Object.assign(this, settings);
    this.onChange();
  }

  /** Choosing the filter that is in force takes it away. */
  toggle(filter: Filter): void {
    this.change({ filter: this.filter.name === filter.name ? EVERYONE : filter });
  }

  list(): readonly Person[] {
    const words = plain(this.search).split(/\s+/).filter(Boolean);
    const isFound = ({ row: { submission, student } }: Person): boolean =>
      words.every((word) =>
        plain(`${student.name} ${student.id} ${student.email} ${submission}`).includes(word),
      );
    const people = this.review.people.filter((one) => this.filter.has(one) && isFound(one));
    return (this.queue = this.sorted(people));
  }

  /** The people to step through from this one. A group is visited once. */
  roundWith(person: Person): Person[] {
    const people = this.queue.includes(person) ? this.queue : this.sorted(this.review.people);
    const ownGroup = this.review.groupOf(person);
    const visits = new Map<Person | undefined, Person>();
    for (const one of people) {
      const [leader] = this.review.groupOf(one);
      if (!visits.has(leader)) visits.set(leader, ownGroup.includes(one) ? person : one);
    }
    return [...visits.values()];
  }

  private sorted(people: readonly Person[]): Person[] {
    const ranked = people.map((person) => ({ person, rank: this.rankOf(person) ?? -1 }));
    ranked.sort((a, b) => a.rank - b.rank || COLLATOR.compare(a.person.name, b.person.name));
    return (this.isDescending ? ranked.reverse() : ranked).map(({ person }) => person);
  }

  private rankOf(person: Person): number | null {
    if (this.order === "Student") return null;
    if (this.order === "Checks") return person.row.score?.total ?? null;
    const row = this.book.rowOf(person);
    return this.order === "Total" ? finalMark(row) : row.marks.readability;
  }
}

function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
