import { ENDINGS, type Language, moduleNameOf } from "../grader/assignment";
import type { Submission } from "../grader/submission/readSubmission";

/** The text of each of the seven classes, by its name. */
type Classes = Readonly<Record<string, string>>;

/** The code that anyone can read, as the build writes it into dist/grader/published.json. */
export interface Published {
  readonly reference: Readonly<Record<Language, Classes>>;
  readonly skeleton: Readonly<Record<Language, Classes>>;
}

export function asSubmission(code: Published["reference"], language: Language): Submission {
  const sources = Object.entries(code[language]).map(
    ([name, text]) => [moduleNameOf(name), { path: name + ENDINGS[language], text }] as const,
  );
  return { language, sources: new Map(sources), absences: new Map(), notes: [] };
}
