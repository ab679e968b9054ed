import { isClutter, isZip, type SubmittedFile } from "../../grader/submission/submissionFiles";

/** A file or folder of a download, which may be on disk or in a zip. */
export type Item = FileItem | FolderItem;

export interface FileItem {
  readonly kind: "file";
  readonly name: string;
  /** Its path is its name. */
  readonly file: SubmittedFile;
  /** Opens it as a zip of a whole class. */
  open(remarks: string[]): Promise<Item[]>;
}

export interface FolderItem {
  readonly kind: "folder";
  readonly name: string;
  /** What is directly inside. */
  open(): Promise<Item[]>;
  /** What is inside at any depth. */
  files(notes: string[]): SubmittedFile[];
}

export const canOpen = ({ kind, name }: Item): boolean => kind === "folder" || isZip(name);

export const stemOf = ({ name }: Item): string => name.replace(/\.zip$/i, "");

/** A student who has one name is often enrolled with "." for the other. */
export const isIgnored = (name: string): boolean =>
  isClutter(name) && !/^\.[^_].*_assignsubmission_/.test(name);

/** The item's files, as if it were called `name`. A folder called "" gives what is in it. */
export function filesAs(name: string, item: Item, notes: string[]): SubmittedFile[] {
  if (item.kind === "file") return [{ ...item.file, path: name || item.name }];
  return item.files(notes).map((file) => ({ ...file, path: (name && `${name}/`) + file.path }));
}
