import { readFileSync } from "node:fs";
import { Grader } from "../grader/Grader";
import { decodeText } from "../room/text/decodeText";
import { type Rubric, USUAL_RUBRIC } from "../term/rubric/Rubric";
import { tryFile } from "./InputError";
import { readKit, readPublished } from "./packageFiles";

export interface RubricOption {
  readonly rubric?: string;
}

export function readText(path: string): string {
  return decodeText(tryFile("read", path, () => readFileSync(path)));
}

/** The libraries are loaded only if there is a file to read. */
export async function openRubric(path: string | undefined): Promise<Rubric> {
  if (path === undefined) return USUAL_RUBRIC;
  const { RubricText } = await import("../term/rubric/RubricText.js");
  const { readRubric } = await import("../term/rubric/readRubric.js");
  const text = new RubricText(path, readText(path));
  const { rubric, ownChecks } = readRubric(text);
  if (ownChecks.length === 0) return rubric;

  const { vetChecks } = await import("../term/rubric/vetChecks.js");
  const grader = new Grader(readKit());
  await vetChecks(ownChecks, text, grader, readPublished()).finally(() => grader.close());
  return rubric;
}
