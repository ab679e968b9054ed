// Gradescope exports a folder for each submission, and one file that says whose each is.
import { GraderError } from "../../grader/GraderError";
import { decodeText } from "../../room/text/decodeText";
import type { Entry } from "../Download";
import type { Metadata } from "./gradescopeMetadata";
import { groupBy } from "../groupBy";
import { canOpen, filesAs, type Item, stemOf } from "./Item";
import type { Layout } from "./Layout";
import { safeName } from "./safeName";

const METADATA = "submission_metadata.yml";
const EXPORT = /(^|[\\/])assignment_\d+_export[\\/]?$/;
const SUBMISSION = /^submission_\d+$/;

export async function readGradescope(
  items: readonly Item[],
  place: string,
): Promise<Layout | null> {
  const file = items.find(({ name }) => name === METADATA);
  const isSubmission = (item: Item): boolean => canOpen(item) && SUBMISSION.test(stemOf(item));
  const sent = groupBy(items.filter(isSubmission), stemOf);
  if (file === undefined && !(EXPORT.test(place) && sent.size > 0)) return null;

  const remarks: string[] = [];
  const metadata = await metadataIn(file, `${place}/${METADATA}`, remarks);
  const entries: Entry[] = [];
  for (const label of new Set([...sent.keys(), ...metadata.keys()])) {
    const known = metadata.get(label);
    if (!SUBMISSION.test(label)) {
      remarks.push(`Passed over ${label} in ${METADATA}: it is not a submission of code.`);
      continue;
    }
    if (file !== undefined && !known?.students.length)
      remarks.push(`${METADATA} does not say whose ${label} is.`);
    entries.push(entryOf(label, sent.get(label), known));
  }
  remarks.push(...repeatsAmong(entries));
  const rest = items.filter((item) => item !== file && !isSubmission(item));
  return { system: "Gradescope", entries, remarks, rest };
}

async function metadataIn(
  item: Item | undefined,
  place: string,
  remarks: string[],
): Promise<Map<string, Metadata>> {
  if (item?.kind !== "file") {
    remarks.push(`${place} is missing, so names and times are not known.`);
    return new Map();
  }
  const { readMetadata } = await import("./gradescopeMetadata.js");
  return readMetadata(decodeText(await item.file.read()), place, remarks);
}

function entryOf(label: string, items?: readonly Item[], known?: Metadata): Entry {
  return {
    label,
    students: known?.students.length ? known.students : [{ name: label, id: "", email: "" }],
    sent: known?.sent ?? null,
    isCalledLate: false,
    feedbackPath: ({ name }) => `${name === label ? "" : `${safeName(name)}_`}${label}.txt`,
    async files(notes) {
      if (items !== undefined) return items.flatMap((item) => filesAs("", item, notes));
      throw new GraderError(`${label} is in ${METADATA}, but has no folder. Export it again.`);
    },
  };
}

function repeatsAmong(entries: readonly Entry[]): string[] {
  const rows = entries.flatMap(({ label, students }) => students.map((one) => ({ ...one, label })));
  return [...groupBy(rows, ({ id, email }) => email || id || undefined).values()]
    .filter((same) => same.length > 1)
    .map((same) => `${same[0].name} is in ${same.map(({ label }) => label).join(" and ")}.`);
}
