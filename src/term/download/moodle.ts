// Moodle gives each student a folder for each way of handing in, or puts its name before each file's.
import type { Entry } from "../Download";
import { groupBy } from "../groupBy";
import { filesAs, type Item } from "./Item";
import { type Layout, UNDATED } from "./Layout";
import { safeName } from "./safeName";

interface Part {
  readonly item: Item;
  readonly name: string;
  /** The participant's or the group's. The default group has none. */
  readonly id: string;
  /** "" for a whole folder. */
  readonly fileName: string;
}

const PART = /^(.*?)(?:_(\d+))?_assignsubmission_[a-z\d]+_?(.*)$/;

const labelOf = ({ name, id }: Part): string => (id === "" ? name : `${name}_${id}`);

export function readMoodle(items: readonly Item[]): Layout | null {
  const parts = items.flatMap((item): Part[] => {
    const [, name, id = "", fileName = ""] = PART.exec(item.name) ?? [];
    return name === undefined ? [] : [{ item, name, id, fileName }];
  });
  if (parts.length === 0) return null;
  const remarks: string[] = [];
  const entries = [...groupBy(parts, labelOf).values()].map((own) => entryOf(own, remarks));
  return { system: "Moodle", entries, remarks, rest: items.filter(({ name }) => !PART.test(name)) };
}

function entryOf(parts: readonly [Part, ...Part[]], remarks: string[]): Entry {
  const [{ name, id }] = parts;
  const label = labelOf(parts[0]);
  if (id === "")
    remarks.push(`${label} has no number, so Moodle's bulk upload will not take its feedback.`);
  // Moodle takes what follows the first underscore for the participant.
  const start = safeName(name.replaceAll("_", " "));
  return {
    ...UNDATED,
    label,
    students: [{ name, id, email: "" }],
    feedbackPath: () => `${start}_${id}_assignsubmission_file_feedback.txt`,
    files: async (notes) => parts.flatMap(({ item, fileName }) => filesAs(fileName, item, notes)),
  };
}
