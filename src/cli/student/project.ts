// What the tools read from the students' project. They run in its folder.
import { readFileSync } from "node:fs";
import { ENDINGS, type Language } from "../../grader/assignment";
import type { Kit } from "../../grader/Grader";
import { type Submission, submissionOfLoose } from "../../grader/submission/readSubmission";
import { listFolder } from "../../grader/submission/submissionFiles";
import { InputError, tryFile } from "../InputError";

export interface Project {
  readonly language: Language;
  /** Has only the part for that language. */
  readonly kit: Kit;
}

export function readProject(): Project {
  const path = "tools/kit.json";
  return tryFile("read", path, () => JSON.parse(readFileSync(path, "utf8")) as Project);
}

export async function readClasses({ language }: Project): Promise<Submission> {
  const notes: string[] = [];
  const files = listFolder("src", notes).map((file) => ({ ...file, path: `src/${file.path}` }));
  const submission = await submissionOfLoose(files, notes);
  if (submission.language === language) return submission;
  throw new InputError(
    `This project needs its seven classes in src/, as ${ENDINGS[language]} files.`,
  );
}
