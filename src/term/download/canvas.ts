// Canvas puts everyone's files side by side: <name>_[LATE_]<user id>_<file id>_<file name>.
import type { SubmittedFile } from "../../grader/submission/submissionFiles";
import type { Entry } from "../Download";
import { groupBy } from "../groupBy";
import { filesAs, type Item } from "./Item";
import type { Layout } from "./Layout";
import { safeName } from "./safeName";

/** One way to read an item's name. */
interface Upload {
  readonly item: Item;
  readonly name: string;
  readonly isLate: boolean;
  readonly userId: string;
  /** "" for typed text or a link. */
  readonly fileId: string;
  readonly fileName: string;
}

const ID = "[1-9]\\d*";
const FILE = `(?:(?<fileId>${ID})_(?<fileName>.+)|(?<typed>(?:text|link)\\.html))$`;
const ANONYMOUS = new RegExp(`^(?<late>LATE_|late_)?(?<name>anon)_(?<userId>[a-zA-Z\\d]+)_${FILE}`);
const named = (name: string): RegExp =>
  new RegExp(`^(?<name>${name})_(?<late>LATE_|late_)?(?<userId>${ID})_${FILE}`);
/** Three numbers in a row are a name that ends in one, or a file's name that starts with one. */
const READINGS = [ANONYMOUS, named(".*?"), named("(?:(?!_\\d+_).)*_\\d+")];
const DATE = /_20\d\d_\d\d?_\d\d?(?!\d)/;

const labelOf = ({ name, userId }: Upload): string => `${name}_${userId}`;

export function readCanvas(items: readonly Item[]): Layout | null {
  const remarks: string[] = [];
  const readings = items.map(readingsOf);
  const byLabel = groupBy(readings.flat(), labelOf);
  const uploads = readings.flatMap((ways) => likeliest(ways, byLabel, remarks));
  if (!uploads.some(isConvincing)) return null;

  const entries = [...groupBy(uploads, labelOf).values()].map((own) => entryOf(own, remarks));
  const taken = new Set(uploads.map(({ item }) => item));
  return { system: "Canvas", entries, remarks, rest: items.filter((item) => !taken.has(item)) };
}

/** People too put numbers in names. Canvas writes no capitals or dates there, and no folders. */
function isConvincing({ item, name }: Upload): boolean {
  const isDated = DATE.exec(item.name)?.index === name.length;
  return item.kind === "file" && name === name.toLowerCase() && !isDated;
}

function readingsOf(item: Item): Upload[] {
  const ways = READINGS.flatMap((pattern) => {
    const parts = pattern.exec(item.name)?.groups;
    if (parts === undefined) return [];
    const { name = "", late, userId = "", fileId = "", fileName, typed = "" } = parts;
    return { item, name, isLate: late !== undefined, userId, fileId, fileName: fileName ?? typed };
  });
  return [...groupBy(ways, labelOf).values()].map(([first]) => first);
}

/** The reading that gives a student most uploads; of equals, the one without a short id. */
function likeliest(
  ways: readonly Upload[],
  byLabel: ReadonlyMap<string, readonly Upload[]>,
  remarks: string[],
): Upload[] {
  if (ways.length < 2) return [...ways];
  const support = (way: Upload): number =>
    new Set(byLabel.get(labelOf(way))?.map(({ fileId }) => fileId)).size;
  const digits = ({ userId, fileId }: Upload): number =>
    Math.min(userId.length, fileId.length || Infinity);
  const [best, next] = ways.toSorted((a, b) => support(b) - support(a) || digits(b) - digits(a));
  if (best === undefined || next === undefined) return [];
  if (support(best) === support(next))
    remarks.push(`${best.item.name} was taken to be from user ${best.userId}, not ${next.userId}.`);
  return [best];
}

function entryOf(uploads: readonly [Upload, ...Upload[]], remarks: string[]): Entry {
  const latestFirst = uploads.toSorted((a, b) => Number(b.fileId) - Number(a.fileId));
  const [latest = uploads[0]] = latestFirst;
  const { name, userId, fileId } = latest;
  const label = labelOf(latest);
  if (fileId === "")
    remarks.push(`${label} sent no file, so Canvas's bulk upload will not take their feedback.`);
  // Canvas takes the first two numbers between underscores for the user and one of their files.
  const start = safeName(name.replace(/_(?=\d)/g, "").replace(/^\d+(?=_|$)/, "n$&"));
  return {
    label,
    students: [{ name, id: userId, email: "" }],
    sent: null,
    isCalledLate: uploads.some(({ isLate }) => isLate),
    feedbackPath: () => `${start}_${userId}_${fileId && `${fileId}_`}feedback.txt`,
    files: async (notes) => filesOf(latestFirst, notes),
  };
}

function filesOf(latestFirst: readonly Upload[], notes: string[]): SubmittedFile[] {
  return [...groupBy(latestFirst, ({ fileName }) => fileName)].flatMap(([fileName, copies]) => {
    if (copies.length > 1)
      notes.push(`${fileName} was sent ${copies.length} times. The latest was taken.`);
    const [{ item, fileId }] = copies;
    return filesAs(fileName, item, notes).map((file) => ({ ...file, upload: Number(fileId) }));
  });
}
