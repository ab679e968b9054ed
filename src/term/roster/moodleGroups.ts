import type { Student } from "../../review/Student";
import type { Entry } from "../Download";
import { Lookup } from "./Lookup";
import { shareAWord, squashed } from "./names";
import type { Enrolled } from "./Roster";

/** Gives each group's work one entry, with all of the group's members. */
export function expandGroups(
  entries: readonly Entry[],
  enrolled: readonly Enrolled[],
  remarks: string[],
): readonly Entry[] {
  if (enrolled.every(({ group }) => group === "")) return entries;
  const byId = new Map(enrolled.map((one) => [one.student.id, one]));
  const byGroup = new Lookup(enrolled, ({ group }) => [group]);
  const groupNames = new Lookup([...new Set(enrolled.map(({ group }) => group))], (group) => [
    squashed(group),
  ]);
  const membersOf = (group: string): Student[] => byGroup.get(group).map(({ student }) => student);
  const copied = new Map<string, string>();

  return entries.flatMap((entry): Entry[] => {
    const [sender] = entry.students;
    if (sender === undefined) return [entry];
    const name = squashed(sender.name);

    // From Moodle 4.1 the folder has the group's name and id.
    const alike = groupNames.get(name);
    const group = alike.length === 1 ? alike[0] : alike.find((one) => one === sender.name);
    if (group !== undefined) return [{ ...entry, students: membersOf(group) }];

    // Before, each member had a copy, named "<group>-<member>".
    const member = byId.get(sender.id);
    if (member === undefined) return [entry];
    const memberName = squashed(member.student.name);
    if (name === memberName) return [entry];
    if (
      member.group !== "" &&
      name.startsWith(squashed(member.group)) &&
      name.endsWith(memberName)
    ) {
      const graded = copied.get(member.group);
      if (graded === undefined) {
        copied.set(member.group, entry.label);
        return [{ ...entry, students: membersOf(member.group) }];
      }
      remarks.push(
        `${entry.label} is Moodle's copy of the group's work, which is graded as ${graded}.`,
      );
      return [];
    }

    // The id of a group that the worksheet lacks may happen to be a participant's.
    const isMember = shareAWord(sender.name, member.student.name);
    return [isMember ? entry : { ...entry, students: [{ ...sender, id: "" }] }];
  });
}
