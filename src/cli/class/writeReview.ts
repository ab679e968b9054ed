import { resolve } from "node:path";
import type { Code } from "../../code/Code";
import { Comparer } from "../../code/similarity";
import { ENDINGS, type Language } from "../../grader/assignment";
import { codeOf, type Outcome } from "../../term/Outcome";
import { asSubmission, type Published } from "../../term/published";
import { type ReportInput, reportPage } from "../../term/report/reportPage";
import { similarCsv } from "../../term/tables";
import { readPackageText, readPublished } from "../packageFiles";
import { digestOf, type ResultsFolder } from "./ResultsFolder";

const PAIRS_SHOWN = 50;

/** Compares the submissions, and writes what a person reviews. Returns the files' names. */
export async function writeReview(
  folder: ResultsFolder,
  scored: readonly Outcome[],
  input: Pick<ReportInput, "gradebook" | "upload" | "criteria" | "grader">,
): Promise<string[]> {
  const published = readPublished();
  const graded = scored.flatMap(({ entry, code, grade }) =>
    code === null ? [] : { label: entry.label, code, grade },
  );
  const comparer = new Comparer({
    reference: inEachLanguage(published.reference),
    skeleton: inEachLanguage(published.skeleton),
  });
  for (const { label, code } of graded) comparer.add(label, code);
  const pairs = comparer.pairs();
  const similar = folder.write("similar.csv", similarCsv(pairs));

  const page = await reportPage({
    ...input,
    graded,
    pairs: pairs
      .slice(0, PAIRS_SHOWN)
      .map((pair) => ({ ...pair, matches: comparer.matches(pair) })),
    published,
    classId: digestOf(resolve(folder.path)),
    page: {
      script: readPackageText("dist", "grader", "review.js"),
      style: readPackageText("dist", "grader", "review.css"),
    },
  });
  return [similar, folder.write("report.html", page)];
}

function inEachLanguage(code: Published["reference"]): Code[] {
  return (Object.keys(ENDINGS) as Language[]).map((one) => codeOf(asSubmission(code, one)));
}
