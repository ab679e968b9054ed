// A folder or a zip for each student, named by hand.
import { CLASS_NAMES, ENDINGS } from "../../grader/assignment";
import { candidatesIn, copyOf, isClass, SPARE_COPY } from "../../grader/submission/candidates";
import { isZip, listZip, type SubmittedFile } from "../../grader/submission/submissionFiles";
import type { Entry } from "../Download";
import { canOpen, type Item, stemOf } from "./Item";
import { UNDATED } from "./Layout";
import { safeName } from "./safeName";

const CLASS_FILES = new Set(
  CLASS_NAMES.flatMap((name) => Object.values(ENDINGS).map((ending) => name + ending)),
);

export function plainEntry(item: Item, label: string): Entry {
  return {
    ...UNDATED,
    label,
    students: [{ name: stemOf(item), id: "", email: "" }],
    feedbackPath: () => `${safeName(label)}.txt`,
    files: (notes) => filesIn(item, notes),
  };
}

export async function filesIn(item: Item, notes: string[]): Promise<SubmittedFile[]> {
  return item.kind === "folder" ? item.files(notes) : listZip(item.file, notes);
}

export async function isOneSubmission(items: readonly Item[]): Promise<boolean> {
  const src = items.find(({ kind, name }) => kind === "folder" && name === "src");
  return [...items, ...((await src?.open([])) ?? [])].some(({ name }) => CLASS_FILES.has(name));
}

/** Whether these are several people's work, and not one person's copies of theirs. */
export async function isWholeClass(items: readonly Item[]): Promise<boolean> {
  const authors = new Set<string>();
  for (const item of items.filter((one) => canOpen(one) && !SPARE_COPY.test(one.name))) {
    const files = await filesIn(item, []);
    if (candidatesIn(files).some(isClass) || files.some(({ path }) => isZip(path)))
      authors.add(copyOf(stemOf(item)).name);
    if (authors.size > 1) return true;
  }
  return false;
}
