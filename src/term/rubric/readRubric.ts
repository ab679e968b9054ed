import { DateTime } from "luxon";
import { ALL_CHECKS } from "../../grader/checks/all";
import { type Check, rankOf } from "../../grader/checks/check";
import { type Deadline, type Rubric, RUBRIC_VERSION, USUAL_RUBRIC } from "./Rubric";
import type { RubricText } from "./RubricText";
import { RUBRIC_FILE, type RubricFile } from "./schema";

const TIME =
  /^\d{4}-\d\d-\d\d(?<minute>[ T]\d\d:\d\d(?<second>:\d\d)?(?<offset> ?(Z|[+-]\d\d:?\d\d))?)?$/;

/** Throws a GraderError that names the place of the first mistake. */
export function readRubric(text: RubricText): { rubric: Rubric; ownChecks: readonly Check[] } {
  const file = shapeOf(text);
  const readability = file.readability ?? USUAL_RUBRIC.readability;
  const twin = readability.findIndex(({ title }, index) =>
    readability.slice(0, index).some((earlier) => earlier.title === title),
  );
  if (twin >= 0) throw text.fault(["readability", twin, "title"], "is used twice");
  const rubric = {
    checks: checksOf(file, text),
    offlineShown: file.offlineShown ?? USUAL_RUBRIC.offlineShown,
    readability,
    timeZone: file.timeZone ?? undefined,
    deadline: deadlineOf(file, text),
    latePenalty: { ...USUAL_RUBRIC.latePenalty, ...file.latePenalty },
  };
  return { rubric, ownChecks: file.ownChecks ?? [] };
}

function shapeOf(text: RubricText): RubricFile {
  const values = text.values();
  if (!text.has(["version"]))
    throw text.fault([], `must say "version: ${RUBRIC_VERSION}". escape-room rubric writes one`);
  if ((values as RubricFile).version !== RUBRIC_VERSION)
    throw text.fault(
      ["version"],
      `must be ${RUBRIC_VERSION}, with no quotes. A later one needs a later escape-room`,
    );

  const { data, error } = RUBRIC_FILE.safeParse(values);
  if (error === undefined) return data;
  // A misspelt key explains the missing one.
  const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
  const { path = [], message = "" } = issue ?? {};
  if (issue?.code === "unrecognized_keys")
    throw text.fault([...path, issue.keys[0] ?? ""], message);
  const isMissing = text.has(path.slice(0, -1)) && !text.has(path);
  throw text.fault(path, isMissing ? "is missing" : message);
}

function checksOf(file: RubricFile, text: RubricText): Check[] {
  const known = new Map(ALL_CHECKS.map((check) => [check.number, check]));
  const own = file.ownChecks ?? [];
  own.forEach((check, index) => {
    const taken = known.get(check.number);
    if (taken !== undefined)
      throw text.fault(["ownChecks", index, "number"], `is taken by "${taken.title}". Try 7.1`);
    known.set(check.number, check);
  });
  own.forEach(({ needs = [] }, index) => {
    const unknown = needs.findIndex((number) => !known.has(number));
    if (unknown >= 0) throw text.fault(["ownChecks", index, "needs", unknown], "is not a check");
  });

  for (const [number, points] of Object.entries(file.points ?? {})) {
    const check = known.get(number);
    if (check === undefined)
      throw text.fault(["points", number], "is not a check. escape-room rubric lists them");
    if (points === "drop") known.delete(number);
    else known.set(number, { ...check, points });
  }
  if (known.size === 0) throw text.fault(["points"], "drops every check");
  const isOffline = ({ half }: Check): number => Number(half === "offline");
  return [...known.values()].sort((a, b) => isOffline(a) - isOffline(b) || rankOf(a) - rankOf(b));
}

/** The whole of the day, minute or second that is named is on time. */
function deadlineOf({ deadline, timeZone }: RubricFile, text: RubricText): Deadline | null {
  if (deadline === null || deadline === undefined) return null;
  const parts = TIME.exec(deadline)?.groups;
  const iso = deadline.replace(/(?<=^\S{10}) /, "T").replace(" ", "");
  const time = DateTime.fromISO(iso, { zone: timeZone ?? "UTC", setZone: true, locale: "en-GB" });
  if (parts === undefined || !time.isValid)
    throw text.fault(["deadline"], "must be a real date and time, such as 2030-03-07 21:59");
  if (!timeZone && !parts.offset)
    throw text.fault(["deadline"], 'needs a line such as "timeZone: America/Chicago" beside it');
  const last = time.endOf(parts.second ? "second" : parts.minute ? "minute" : "day");
  return { at: last.toJSDate(), words: last.toFormat("cccc d MMMM yyyy, HH:mm (z)") };
}
