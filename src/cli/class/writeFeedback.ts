import { zipSync } from "fflate";
import { ZIP_DATE } from "../../export/zipDate";
import type { Row } from "../../review/marks";
import { feedbackFor } from "../../term/feedback";
import type { Outcome } from "../../term/Outcome";
import type { Rubric } from "../../term/rubric/Rubric";
import type { ResultsFolder } from "./ResultsFolder";

/** Into feedback/, and all of it as the zip that the LMS takes. Returns the zip's name. */
export function writeFeedback(
  folder: ResultsFolder,
  scored: readonly Outcome[],
  rows: readonly Row[],
  rubric: Rubric,
): string {
  const now = new Date();
  const outcomes = new Map(scored.map((outcome) => [outcome.entry.label, outcome]));
  const files = new Map<string, Buffer>();
  for (const row of rows) {
    const outcome = outcomes.get(row.submission);
    if (outcome === undefined || row.score === null) continue;
    const path = outcome.entry.feedbackPath(row.student);
    // Where a group shares one file, it goes to the group by name.
    const to = files.has(path)
      ? { ...row, student: { ...row.student, name: row.submission } }
      : row;
    files.set(path, Buffer.from(feedbackFor(to, outcome.grade, rubric, now)));
  }
  for (const [path, content] of files) {
    const name = `feedback/${path}`;
    // A file that the instructor has edited is the one to send.
    if (folder.write(name, content) !== name) files.set(path, folder.read(name) ?? content);
  }
  return folder.write("feedback.zip", zipSync(Object.fromEntries(files), { mtime: ZIP_DATE }));
}
