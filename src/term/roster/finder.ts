import type { Student } from "../../review/Student";
import type { System } from "../Download";
import { plainId } from "../plainId";
import { Lookup } from "./Lookup";
import { shareAWord, spellingsOf, squashed } from "./names";
import type { Enrolled, Roster } from "./Roster";

/** Everyone in the roster whom a student of the download could be. */
export type Finder = (student: Student) => readonly Enrolled[];

export function finderFor(system: System, { enrolled, upload }: Roster): Finder {
  const byId = new Lookup(enrolled, ({ student }) => [plainId(student.id)]);
  const byCampusId = new Lookup(enrolled, ({ campusIds }) => campusIds.map(plainId));
  const byMailbox = new Lookup(enrolled, ({ campusIds }) => campusIds.map(mailboxOf));
  const byName = new Lookup(enrolled, ({ student }) => spellingsOf(student.name));

  switch (system) {
    case "Canvas":
    case "Moodle":
      return ({ id }) => (system === upload.system ? byId.get(plainId(id)) : []);
    case "Gradescope":
      return ({ name, id, email }) => {
        const exact = union(byCampusId.get(plainId(id)), byCampusId.get(plainId(email)));
        if (exact.length > 0) return exact;
        // ada@one.example need not be the login "ada", so the name must bear it out.
        return byMailbox
          .get(mailboxOf(email))
          .filter(({ student }) => shareAWord(student.name, name));
      };
    case "folders":
      return ({ name }) => {
        const key = plainId(name);
        return union(
          byId.get(key),
          byCampusId.get(key),
          byMailbox.get(key),
          byName.get(squashed(name)),
        );
      };
  }
}

function mailboxOf(address: string): string {
  return plainId(address.replace(/@.*/, ""));
}

function union(...lists: (readonly Enrolled[])[]): Enrolled[] {
  return [...new Set(lists.flat())];
}
