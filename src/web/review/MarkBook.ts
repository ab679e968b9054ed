import { EDITION_COLUMN, ERASED, MARK_COLUMNS, type Override } from "../../review/gradebook";
import type { Row } from "../../review/marks";
import {
  type Field,
  FIELDS,
  type Problem,
  problemsOf,
  type Typed,
  typedFrom,
  withTyped,
  wordsOf,
} from "../../review/typed";
import type { Entry, EntryStore } from "./EntryStore";
import type { Person, Review } from "./Review";

/**
 * An entry is `disputed` if the report's own mark has changed since it was typed, and `stray` if its
 * student is not in this report. Only one that `counts` takes the place of the report's mark.
 */
export type Standing = "counts" | "invalid" | "disputed" | "stray";

/** The report's marks, with what has been entered in this browser laid over them. */
export class MarkBook {
  private readonly people: Map<string, Person>;

  constructor(
    private readonly review: Review,
    private readonly store: EntryStore,
    private readonly onChange: () => void,
  ) {
    this.people = new Map(review.people.map((person) => [person.key, person]));
    for (const entry of this.entries("stray")) this.followId(entry);
    for (const entry of store.all()) this.catchUp(entry);
    store.onOtherTab(onChange);
  }

  get isStorageFailing(): boolean {
    return this.store.isFailing;
  }

  personOf(key: string): Person | undefined {
    return this.people.get(key);
  }

  rowOf({ key, row }: Person): Row {
    let { marks } = row;
    for (const field of FIELDS) {
      const entry = this.store.get({ person: key, field });
      if (entry && this.standingOf(entry) === "counts") marks = withTyped(marks, field, entry);
    }
    return { ...row, marks };
  }

  isUnmarked(person: Person): boolean {
    const { score, marks } = this.rowOf(person);
    return this.review.report.criteria.length > 0 && score !== null && marks.readability === null;
  }

  /** What a form should hold. */
  typedFor(person: Person, field: Field): Typed {
    return this.undisputed(person, field) ?? typedFrom(field, person.row.marks);
  }

  problemsFor(person: Person, field: Field): Problem[] {
    const entry = this.undisputed(person, field);
    return entry ? this.problemsOf(entry) : [];
  }

  entries(standing: Standing): Entry[] {
    return this.store.all().filter((entry) => this.standingOf(entry) === standing);
  }

  /** The entries that neither this report nor the last download has. */
  undownloaded(): Entry[] {
    return this.entries("counts").filter(
      (entry) => wordsOf(entry.field, entry) !== (entry.downloaded ?? this.reportsWords(entry)),
    );
  }

  /**
   * What a download must spell out for the next run: a mark that was cleared, and one that was put back
   * to the report's after a download. Without its edition, that row does not pass for untouched.
   */
  overrides(): Override[] {
    const cell = ({ person }: Entry, heading: string, text: string): Override => ({
      row: this.review.people.findIndex(({ key }) => key === person),
      heading,
      text,
    });
    return this.entries("counts").flatMap((entry) => {
      const wasDownloaded = entry.downloaded !== undefined;
      if (entry.text.trim() === "")
        return entry.over || wasDownloaded ? cell(entry, MARK_COLUMNS[entry.field], ERASED) : [];
      const isPutBack = wasDownloaded && wordsOf(entry.field, entry) === entry.over;
      return isPutBack ? cell(entry, EDITION_COLUMN, "") : [];
    });
  }

  reportsWords({ person, field }: Pick<Entry, "person" | "field">): string {
    const marks = this.people.get(person)?.row.marks;
    return marks ? wordsOf(field, typedFrom(field, marks)) : "";
  }

  /** Readability is the code's, so it goes to the whole group. The rest is the person's own. */
  enter(person: Person, field: Field, { text, parts }: Typed): void {
    for (const member of field === "readability" ? this.review.groupOf(person) : [person]) {
      const slot = { person: member.key, field };
      const downloaded = this.undisputed(member, field)?.downloaded;
      const { id } = member.row.student;
      this.store.set({ ...slot, id, text, parts, over: this.reportsWords(slot), downloaded });
    }
    this.onChange();
  }

  /** Lets disputed entries count. */
  insistOn(entries: readonly Entry[]): void {
    for (const entry of entries) this.layOverReport(entry);
    this.onChange();
  }

  forget(entries: readonly Entry[]): void {
    for (const entry of entries) this.store.remove(entry);
    this.onChange();
  }

  noteDownload(): void {
    for (const entry of this.undownloaded())
      this.store.set({ ...entry, downloaded: wordsOf(entry.field, entry) });
    this.onChange();
  }

  private followId(entry: Entry): void {
    const [owner, rival] = this.review.people.filter(({ row }) => row.student.id === entry.id);
    // A group's row has given way to its members'. Its id may be some other student's.
    const wasGroup = this.review.sendersOf(entry.person).length > 0;
    if (entry.id === "" || !owner || rival || wasGroup) return;
    const moved = { ...entry, person: owner.key };
    if (this.store.get(moved)) return;
    this.store.set(moved);
    if (!this.store.isFailing) this.store.remove(entry);
  }

  /** A report that was made from this page's own download disputes nothing. */
  private catchUp(entry: Entry): void {
    const words = this.reportsWords(entry);
    const isOurs = words === entry.downloaded || words === wordsOf(entry.field, entry);
    if (this.people.has(entry.person) && words !== entry.over && isOurs) this.layOverReport(entry);
  }

  private layOverReport(entry: Entry): void {
    this.store.set({ ...entry, over: this.reportsWords(entry), downloaded: undefined });
  }

  private undisputed({ key }: Person, field: Field): Entry | undefined {
    const entry = this.store.get({ person: key, field });
    return entry && this.standingOf(entry) !== "disputed" ? entry : undefined;
  }

  private standingOf(entry: Entry): Standing {
    if (!this.people.has(entry.person)) return "stray";
    const words = this.reportsWords(entry);
    if (words !== entry.over && words !== wordsOf(entry.field, entry)) return "disputed";
    return this.problemsOf(entry).length > 0 ? "invalid" : "counts";
  }

  problemsOf(entry: Entry): Problem[] {
    const { criteria, gradebook } = this.review.report;
    return problemsOf(entry.field, entry, { criteria, outOf: gradebook.outOf });
  }
}
