// The smallest changes to rooms' lines. All else in a file stays as the author wrote it.
import { append } from "../../room/game/append";
import type { Place } from "../../room/problems/problem";
import { classicLines } from "../../room/text/classic";
import type { Field } from "../../room/text/Field";
import type { Project } from "../Project";

/** Offsets are within one line. */
export interface Change {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** Lines are numbered as they are before any of the edits that are made together. */
export type Edit = Place & (Change | { readonly isRemoved: true } | { readonly after: string });

const ESCAPE = /\\[:：]/;
/** The assignment's loader knows no comment, so with this the file is read in the wider format. */
const NOT_CLASSIC = "# A colon within a text is written \\: here.";

export function replacing({ span }: Field, insert: string): Change {
  return { ...span, insert };
}

export function changed(row: string, changes: readonly Change[]): string {
  return changes
    .toSorted((a, b) => b.from - a.from)
    .reduce((text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to), row);
}

/** An edit with `after` adds that below its line, or for line 0, at the top. */
export function applyEdits(project: Project, edits: readonly Edit[], run?: string): void {
  project.act(() => {
    for (const file of new Set(edits.map((edit) => edit.file))) {
      const byLine = new Map<number, Edit[]>();
      const own = edits.filter((each) => each.file === file);
      for (const edit of own) append(byLine, edit.line, edit);
      const rows = ["", ...project.textOf(file).split("\n")].flatMap((row, line) => {
        const here = byLine.get(line) ?? [];
        const isKept = line > 0 && !here.some((edit) => "isRemoved" in edit);
        const changes = here.filter((edit) => "insert" in edit);
        const added = here.flatMap((edit) => ("after" in edit ? edit.after : []));
        return isKept ? [changed(row, changes), ...added] : added;
      });
      const text = rows.join("\n");
      const isMisread = own.some(writesEscape) && classicLines(text) !== null;
      project.setText(file, isMisread ? `${text.replace(/\n$/, "")}\n${NOT_CLASSIC}\n` : text);
    }
  }, run);
}

function writesEscape(edit: Edit): boolean {
  return ESCAPE.test("insert" in edit ? edit.insert : "after" in edit ? edit.after : "");
}
