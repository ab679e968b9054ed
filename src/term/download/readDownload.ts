import { GraderError } from "../../grader/GraderError";
import type { Download } from "../Download";
import { readCanvas } from "./canvas";
import { diskItem } from "./diskItems";
import { readGradescope } from "./gradescope";
import { canOpen, type Item, stemOf } from "./Item";
import type { Layout } from "./Layout";
import { readMoodle } from "./moodle";
import { isOneSubmission, isWholeClass, plainEntry } from "./plain";

/** More folders and zips than this are students' work, and are not searched for a download. */
const MOST_SEARCHED = 10;
const MOST_WRAPPINGS = 3;

/** Reads a class's submissions from a folder or a zip. The folder `out` is passed over. */
export async function readDownload(path: string, out: string): Promise<Download> {
  const remarks: string[] = [];
  const items = await diskItem(path, out).open(remarks);
  const found = await findClass(items, path, MOST_WRAPPINGS);
  if (found === null && (await isOneSubmission(items)))
    throw new GraderError(`${path} is one submission, not a folder of them. Leave out --all.`);
  const layout = found ?? plainLayout(items);
  remarks.push(...layout.remarks);

  const labelFor = uniqueLabels();
  const entries = sorted(layout.entries, ({ label }) => label).map((entry) => ({
    ...entry,
    label: labelFor(entry.label),
  }));
  const downloads = await downloadsAmong(layout.rest);
  for (const item of sorted(layout.rest, ({ name }) => name)) {
    const system = downloads.get(item);
    if (system !== undefined && layout.system === "folders")
      throw new GraderError(
        `${path} holds ${item.name}, a whole download from ${system}, among other things. Give --all that one.`,
      );
    if (system !== undefined) remarks.push(`Passed over ${item.name}: it is a whole download.`);
    else if (canOpen(item)) entries.push(plainEntry(item, labelFor(stemOf(item))));
    else remarks.push(strayRemark(item));
  }
  if (entries.length === 0) throw new GraderError(`${path} holds no folders or zips to grade.`);
  return { system: layout.system, entries: sorted(entries, ({ label }) => label), remarks };
}

/** A system's download that these items are, or a class that their only folder or zip encloses. */
async function findClass(
  items: readonly Item[],
  place: string,
  wrappings: number,
): Promise<Layout | null> {
  const inOrder = sorted(items, ({ name }) => name);
  const layout =
    (await readGradescope(inOrder, place)) ?? readMoodle(inOrder) ?? readCanvas(inOrder);
  const [wrapper, ...others] = inOrder.filter(canOpen);
  if (layout !== null || wrapper === undefined || others.length > 0 || wrappings === 0)
    return layout;

  const remarks = inOrder.filter((item) => item !== wrapper).map(strayRemark);
  const inside = await lookInto(wrapper, remarks);
  let inner = await findClass(inside, `${place}/${wrapper.name}`, wrappings - 1);
  if (inner === null && (await isWholeClass(inside).catch(orElse(false)))) {
    remarks.push(`${wrapper.name} was taken for the whole class, and not for one student's work.`);
    inner = plainLayout(inside);
  }
  return inner && { ...inner, remarks: [...remarks, ...inner.remarks] };
}

/** Such as the zip that lies beside what was unzipped from it. */
async function downloadsAmong(items: readonly Item[]): Promise<Map<Item, string>> {
  const openable = items.filter(canOpen);
  const systems = new Map<Item, string>();
  for (const item of openable.length > MOST_SEARCHED ? [] : openable) {
    const inside = await lookInto(item, []);
    const layout = await findClass(inside, item.name, 1).catch(orElse(null));
    if (layout !== null && layout.entries.length > 1) systems.set(item, layout.system);
  }
  return systems;
}

/** What is inside, unless it is one student's project, whose files may have any names. */
async function lookInto(item: Item, remarks: string[]): Promise<Item[]> {
  const inside = await item.open(remarks).catch(orElse([]));
  return (await isOneSubmission(inside).catch(orElse(true))) ? [] : inside;
}

/** What cannot be looked into counts as one student's, and its trouble is reported as theirs. */
function orElse<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof GraderError) return fallback;
    throw error;
  };
}

function plainLayout(items: readonly Item[]): Layout {
  return { system: "folders", entries: [], remarks: [], rest: items };
}

function strayRemark({ name }: Item): string {
  return `Passed over ${name}: it is neither a folder nor a zip.`;
}

/** Numbers a label where two would share a result file on any system. */
function uniqueLabels(): (stem: string) => string {
  const taken = new Set<string>();
  return (stem) => {
    let label = stem;
    for (let copy = 2; taken.has(label.toLowerCase()); copy++) label = `${stem} #${copy}`;
    taken.add(label.toLowerCase());
    return label;
  };
}

/** The same order in every locale. */
function sorted<T>(values: readonly T[], keyOf: (value: T) => string): T[] {
  return values.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}
