import type { Student } from "../../review/Student";
import type { Entry } from "../Download";
import { Lookup } from "./Lookup";
import { shareAWord, squashed } from "./names";
import type { Enrolled } from "./Roster";

/**
 * Gives each group's work one entry, with all of the group's members. From Moodle 4.1 its folder
 * has the group's name and id. Before, each member had a copy, named "<group>-<member>".
 */
export function expandGroups(
  entries: readonly Entry[],
  enrolled: readonly Enrolled[],
  remarks: string[],
): readonly Entry[] {
  if (enrolled.every(({ group }) => group === "")) return entries;
  const byId = new Map(enrolled.map((one) => [one.student.id, one]));
  const byGroup = new Lookup(enrolled, ({ group }) => [group]);
  const groups = new Lookup([...new Set(enrolled.map(({ group }) => group))], (group) => [
    squashed(group),
  ]);
  const membersOf = (group: string): Student[] => byGroup.get(group).map(({ student }) => student);
  const copies = new Lookup(entries, ({ students }) =>
    students.map((sender) => groupCopiedFor(sender, byId.get(sender.id))),
  );

  return entries.flatMap((entry): Entry[] => {
    const [sender] = entry.students;
    if (sender === undefined) return [entry];
    const alike = groups.get(squashed(sender.name));
    const group = alike.length === 1 ? alike[0] : alike.find((one) => one === sender.name);
    if (group !== undefined) return [{ ...entry, students: membersOf(group) }];

    const member = byId.get(sender.id);
    if (member === undefined) return [entry];
    const copied = groupCopiedFor(sender, member);
    const [graded] = copies.get(copied);
    if (graded === entry) return [merged(entry, copies.get(copied), membersOf(copied))];
    if (graded !== undefined) {
      remarks.push(
        `${entry.label} is Moodle's copy of the group's work, which is graded as ${graded.label}.`,
      );
      return [];
    }

    // The id of a group that the worksheet lacks may happen to be a participant's.
    const isMember = shareAWord(sender.name, member.student.name);
    return [isMember ? entry : { ...entry, students: [{ ...sender, id: "" }] }];
  });
}

/** The member's group, if the sender's name is the group's and then the member's. Otherwise "". */
function groupCopiedFor(sender: Student, member: Enrolled | undefined): string {
  if (member === undefined) return "";
  const name = squashed(sender.name);
  const own = squashed(member.student.name);
  return name !== own && name.startsWith(squashed(member.group)) && name.endsWith(own)
    ? member.group
    : "";
}

/** Moodle hands feedback to the member whose copy it is named after. */
function merged(graded: Entry, copies: readonly Entry[], students: readonly Student[]): Entry {
  const copyOf = new Map(copies.map((copy) => [copy.students[0]?.id, copy]));
  const feedbackPath = (student: Student): string =>
    (copyOf.get(student.id) ?? graded).feedbackPath(student);
  return { ...graded, students, feedbackPath };
}
