import { ENDINGS } from "../../grader/assignment";
import { GraderError } from "../../grader/GraderError";
import { LARGEST_ZIP, type SubmittedFile } from "../../grader/submission/submissionFiles";
import type { ZipSource } from "../../room/files/readZip";
import { groupBy } from "../groupBy";
import { isIgnored, type Item } from "./Item";

const USUALLY_READ = [...Object.values(ENDINGS), ".zip", ".yml"];

/** What is at the top of a zip of a whole class. No student made it, so its damage is no zero. */
export async function zipItems(
  source: Uint8Array | ZipSource,
  place: string,
  remarks: string[],
): Promise<Item[]> {
  const { readZip, ZipError } = await import("../../room/files/readZip.js");
  const troubleAt = (where: string, error: unknown): unknown =>
    error instanceof ZipError
      ? new GraderError(`${where}: cannot read it: ${error.message}. Download or unzip it afresh.`)
      : error;
  async function searchFor(path: string): Promise<Uint8Array> {
    for await (const entry of readZip(source)) if (entry.path === path) return entry.read();
    throw new ZipError("it has changed");
  }
  const fileOf = (path: string, size: number, read = () => searchFor(path)): SubmittedFile => ({
    path,
    size: () => size,
    read: () => read().catch((error) => Promise.reject(troubleAt(`${place}/${path}`, error))),
  });

  const members: SubmittedFile[] = [];
  try {
    for await (const { path, isOutside, size, read } of readZip(source)) {
      // Each `read` that is kept holds 7 KB, and a class may send 50,000 pictures.
      const isKept = USUALLY_READ.some((ending) => path.toLowerCase().endsWith(ending));
      const member = fileOf(path, size, isKept ? read : undefined);
      if (isOutside) remarks.push(`Passed over ${path}: it points outside the zip.`);
      else members.push(...withoutClutter(member, members.at(-1)));
    }
  } catch (error) {
    throw troubleAt(place, error);
  }
  return itemsOf(members, place);
}

/** Of clutter only the folder around it is kept: it may be all that a student sent. */
function withoutClutter(member: SubmittedFile, previous?: SubmittedFile): SubmittedFile[] {
  const parts = member.path.split("/");
  const depth = parts.findIndex(isIgnored);
  if (depth < 0) return [member];
  const folder = `${parts.slice(0, depth).join("/")}/`;
  return depth === 0 || previous?.path.startsWith(folder) ? [] : [{ ...member, path: folder }];
}

/** A member whose path is empty or ends in a slash stands for a folder. */
function itemsOf(members: readonly SubmittedFile[], place: string): Item[] {
  const groups = groupBy(members, ({ path }) => /^[^/]+\/?/.exec(path)?.[0]);
  return [...groups].map(([top, group]): Item => {
    if (!top.endsWith("/")) return fileItem(group[0], `${place}/${top}`);
    const name = top.slice(0, -1);
    const inside = group.map((member) => ({ ...member, path: member.path.slice(top.length) }));
    return {
      kind: "folder",
      name,
      open: async () => itemsOf(inside, `${place}/${name}`),
      files: () => inside.filter(({ path }) => /[^/]$/.test(path)),
    };
  });
}

function fileItem(file: SubmittedFile, place: string): Item {
  async function open(remarks: string[]): Promise<Item[]> {
    if (file.size() <= LARGEST_ZIP) return zipItems(await file.read(), place, remarks);
    throw new GraderError(`${place}: it is too large to open inside another zip. Unzip that one.`);
  }
  return { kind: "file", name: file.path, file, open };
}
