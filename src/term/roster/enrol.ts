import { GraderError } from "../../grader/GraderError";
import type { Student } from "../../review/Student";
import type { Upload } from "../../review/upload";
import { quoted } from "../../room/problems/quoted";
import type { Download, Entry } from "../Download";
import { finderFor } from "./finder";
import { Lookup } from "./Lookup";
import { expandGroups } from "./moodleGroups";
import { MoodleLateness } from "./moodleLateness";
import { shareAWord } from "./names";
import type { Enrolled, Roster } from "./Roster";

export interface Enrolment {
  readonly entries: readonly Entry[];
  /** The roster's students who sent nothing. */
  readonly absent: readonly Student[];
  readonly upload: Upload;
  /** For the instructor, a line each. */
  readonly remarks: readonly string[];
}

/** One student of one entry, and everyone in the roster whom they could be. */
interface Match {
  readonly entry: Entry;
  readonly sender: Student;
  readonly found: readonly Enrolled[];
}

/** Finds a download's students in the roster. `timeZone` is that of a Moodle worksheet's times. */
export function enrol(download: Download, roster: Roster, timeZone: string | undefined): Enrolment {
  const { enrolled, upload } = roster;
  const remarks = [...roster.remarks];
  const isMoodle = download.system === "Moodle";
  const find = finderFor(download.system, roster);
  const given = isMoodle ? expandGroups(download.entries, enrolled, remarks) : download.entries;
  const matchesByEntry = given.map((entry) => ({
    entry,
    matches: entry.students.map((sender): Match => ({ entry, sender, found: find(sender) })),
  }));
  const all = matchesByEntry.flatMap(({ matches }) => matches);
  if (all.every(({ found }) => found.length === 0)) throw wrongRoster(download, roster);
  remarks.push(...all.filter((match) => whoIs(match) === undefined).map(describeUnmatched));

  const claims = new Lookup(all, (match) => [whoIs(match)?.student.id ?? ""]);
  const counted = new Set(
    enrolled.map(({ student }) => countedOf(claims.get(student.id), remarks)),
  );
  const lateness = isMoodle ? new MoodleLateness(timeZone) : null;
  const entries = matchesByEntry.map(({ entry, matches }): Entry => {
    const first = matches.map(whoIs).find((one) => one !== undefined);
    const students = matches.map((match) => studentOf(match, counted.has(match)));
    return { ...entry, ...(first && lateness?.of(first)), students };
  });

  const missing = enrolled.filter(
    ({ student, isTestStudent }) => !isTestStudent && claims.get(student.id).length === 0,
  );
  const marked = entries.flatMap(({ students }) => students);
  if (lateness !== null) remarks.push(...doubtsOfMoodle(all, missing), ...lateness.remarks());
  remarks.push(...describeCells(upload, marked));
  return { entries, absent: missing.map(({ student }) => student), upload, remarks };
}

function whoIs({ found }: Match): Enrolled | undefined {
  return found.length === 1 ? found[0] : undefined;
}

function studentOf(match: Match, isCounted: boolean): Student {
  const { sender } = match;
  const listed = whoIs(match)?.student;
  if (listed === undefined) return sender;
  return {
    name: listed.name || sender.name,
    id: sender.id || listed.id,
    email: listed.email || sender.email,
    ...(isCounted && { rosterRow: listed.rosterRow }),
  };
}

/** Of one student's submissions, the one whose mark is uploaded: the last, if that is known. */
function countedOf(claims: readonly Match[], remarks: string[]): Match | undefined {
  const timeOf = ({ entry }: Match): number => entry.sent?.getTime() ?? NaN;
  const [last, before] = claims.toSorted((a, b) => timeOf(b) - timeOf(a));
  if (last === undefined || before === undefined) return last;
  const isKnown = claims.every(({ entry }) => entry.sent !== null) && timeOf(last) > timeOf(before);
  const labels = claims.map(({ entry }) => entry.label).join(", ");
  const outcome = isKnown
    ? `The mark of the last, ${last.entry.label}, is uploaded.`
    : "No mark is uploaded until only one is left.";
  remarks.push(
    `${nameOf(studentOf(last, false))} has ${claims.length} submissions: ${labels}. ${outcome}`,
  );
  return isKnown ? last : undefined;
}

function nameOf({ name, id, email }: Student): string {
  return quoted(name || email || id);
}

function describeUnmatched({ entry, sender, found }: Match): string {
  const who = entry.students.length > 1 ? `${nameOf(sender)} of ${entry.label}` : entry.label;
  const some = found.slice(0, 3).map(({ student }) => `${nameOf(student)} (id ${student.id})`);
  const cause = found.length === 0 ? "is not in the roster" : `could be ${some.join(" or ")}`;
  return `${who} ${cause}, so no mark is uploaded for it.`;
}

/** Where the download and the worksheet disagree. */
function doubtsOfMoodle(matches: readonly Match[], missing: readonly Enrolled[]): string[] {
  const renamed = matches.flatMap((match) => {
    const listed = whoIs(match)?.student;
    if (!listed?.name || shareAWord(listed.name, match.sender.name)) return [];
    return [
      `${match.entry.label} is taken for participant ${listed.id}, ${nameOf(listed)}, whose name it lacks.`,
    ];
  });
  const leftOut = missing
    .filter(({ modified }) => /\d/.test(modified))
    .map(
      ({ student }) =>
        `${nameOf(student)} has a submission in the worksheet, but none in the download.`,
    );
  return [...renamed, ...leftOut];
}

function describeCells(upload: Upload, students: readonly Student[]): string[] {
  const kept = new Set(upload.keptRows);
  const why = upload.system === "Canvas" ? "is excused" : "has a grade that is locked in Moodle";
  const remarks: string[] = [];
  let replaced = 0;
  for (const student of students) {
    const { rosterRow } = student;
    if (rosterRow === undefined) continue;
    const cell = upload.rows[rosterRow]?.[upload.markColumn]?.trim() ?? "";
    if (kept.has(rosterRow))
      remarks.push(`${nameOf(student)} ${why}, so their cell stays as it is.`);
    else if (cell === "N/A")
      remarks.push(
        `${nameOf(student)} has N/A for the assignment, so Canvas will ignore their mark.`,
      );
    else if (cell !== "") replaced++;
  }
  if (replaced === 0) return remarks;
  const column = quoted(upload.rows[0]?.[upload.markColumn] ?? "");
  return [
    ...remarks,
    `${replaced} mark${replaced === 1 ? "" : "s"} already in ${column} will be replaced.`,
  ];
}

function wrongRoster({ system }: Download, { path, upload }: Roster): GraderError {
  const cures = {
    Canvas: "The download is Canvas's, so give the gradebook export of the same course.",
    Moodle: "The download is Moodle's, so give the grading worksheet of the same assignment.",
    Gradescope:
      "Give the same course's roster, with the student numbers or emails that Gradescope has.",
    folders: "Name each folder by its student's id, login, email or full name.",
  };
  return new GraderError(
    `${path}: none of the submissions is by a student in this ${upload.system} roster. ${cures[system]}`,
  );
}
