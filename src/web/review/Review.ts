import { inflateSync, strFromU8 } from "fflate";
import type { Code } from "../../code/Code";
import { REFERENCE } from "../../code/similarity";
import type { Row } from "../../review/marks";
import {
  type CheckSummary,
  dictionaryOf,
  type Packed,
  packedId,
  type Report,
  REPORT_ID,
  type Work,
} from "../../review/Report";
import { visible } from "./text";

/** One row of the gradebook. */
export interface Person {
  /** The same in every report of the class, whoever joins or leaves it. */
  readonly key: string;
  /** Ready to be shown. */
  readonly name: string;
  readonly row: Row;
  /** The numbers of the checks that they failed. */
  readonly failed: readonly string[];
}

/** Reads the report out of the page. */
export class Review {
  readonly report: Report = JSON.parse(textOf(REPORT_ID)) as Report;
  readonly people: readonly Person[];
  private readonly places: Map<string, number>;
  private readonly senders: Map<string, Person[]> = new Map();

  constructor() {
    const { gradebook, graded } = this.report;
    this.places = new Map(graded.map(({ label }, index) => [label, index]));
    const keys = keysOf(gradebook.rows);
    const names = namesOf(gradebook.rows);
    this.people = gradebook.rows.map((row, index) => ({
      key: keys[index] ?? "",
      name: visible(names[index] ?? ""),
      row,
      failed: graded[this.places.get(row.submission) ?? -1]?.failed ?? [],
    }));
    for (const person of this.people.filter(({ row }) => row.submission !== "")) {
      const { submission } = person.row;
      this.senders.set(submission, [...this.sendersOf(submission), person]);
    }
  }

  sendersOf(label: string): readonly Person[] {
    return this.senders.get(label) ?? [];
  }

  /** All who share a person's submission, the person too. */
  groupOf(person: Person): readonly Person[] {
    return this.senders.get(person.row.submission) ?? [person];
  }

  /** What to call one side of a similar pair. */
  nameOf(label: string): string {
    if (label === REFERENCE) return "Our reference";
    const names = this.sendersOf(label).map(({ name }) => name);
    return names.join(", ") || visible(label);
  }

  check(number: string): CheckSummary | undefined {
    return this.report.checks.find((check) => check.number === number);
  }

  workOf(label: string): Work | null {
    const place = this.places.get(label);
    return place === undefined ? null : this.unpack("work", place);
  }

  referenceFor({ language }: Code): Code {
    return this.report.reference[language];
  }

  unpack<Kind extends keyof Packed>(kind: Kind, index: number): Packed[Kind] {
    const bytes = Uint8Array.from(atob(textOf(packedId(kind, index))), (one) => one.charCodeAt(0));
    const text = strFromU8(inflateSync(bytes, { dictionary: dictionaryOf(this.report) }));
    return JSON.parse(text) as Packed[Kind];
  }
}

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

/** Students of one name are told apart. */
function namesOf(rows: readonly Row[]): string[] {
  const plain = ({ student, submission }: Row): string =>
    student.name || submission || student.email || student.id;
  const counts = new Map<string, number>();
  for (const name of rows.map(plain)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return rows.map((row) => {
    const more = row.student.id || row.student.email || row.submission;
    return counts.get(plain(row)) === 1 ? plain(row) : `${plain(row)} (${more})`;
  });
}

/** A roster that is given later adds names and ids, so they are used only where they are needed. */
function keysOf(rows: readonly Row[]): string[] {
  const senders = new Map<string, number>();
  for (const { submission } of rows) senders.set(submission, (senders.get(submission) ?? 0) + 1);
  const taken = new Set<string>();
  return rows.map(({ submission, student: { id, email, name } }) => {
    const isAlone = submission !== "" && senders.get(submission) === 1;
    const stem = isAlone ? submission : `${submission}/${id || email || name}`;
    let key = stem;
    for (let copy = 2; taken.has(key); copy++) key = `${stem}/${copy}`;
    taken.add(key);
    return key;
  });
}
