import { quoted } from "../../room/problems/quoted";
import type { Sheet } from "./Sheet";

/** Canvas's `Title (1234)`. */
export const NUMBERED_TITLE = /^(.*) \((\d+)\)$/s;

/** The column that the marks go into: the only candidate, or the one that `--column` names. */
export function chooseColumn(
  sheet: Sheet,
  candidates: readonly number[],
  wanted: string | undefined,
): number {
  const named = candidates.filter(
    (column) => wanted === undefined || namesOf(sheet.cell(0, column)).includes(plain(wanted)),
  );
  const [only, another] = named;
  if (only !== undefined && another === undefined) return only;
  const cause =
    wanted === undefined
      ? "several columns could be the assignment's"
      : `${only === undefined ? "no" : "more than one"} column for marks is called ${quoted(wanted)}`;
  const choices = (only === undefined ? candidates : named).map(
    (column) => `\n  ${sheet.cell(0, column).replace(/\p{Cc}/gu, " ")}`,
  );
  throw sheet.error(0, `${cause}. Name one of these with --column <name>:${choices.join("")}`);
}

function namesOf(heading: string): string[] {
  return [...(NUMBERED_TITLE.exec(heading) ?? [heading])].map(plain);
}

function plain(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
}
