import { createHash } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import type { Code } from "../../code/Code";
import type { Match } from "../../code/matches";
import type { Pair } from "../../code/similarity";
import type { Language } from "../../grader/assignment";
import type { Grade, Grader } from "../../grader/Grader";
import type { Verdict } from "../../grader/Judge";
import { nameOf } from "../../grader/report/score";
import type { Gradebook } from "../../review/gradebook";
import type { Criterion } from "../../review/marks";
import {
  dictionaryOf,
  type Failure,
  type Packed,
  packedId,
  type Report,
  REPORT_ID,
} from "../../review/Report";
import type { Upload } from "../../review/upload";
import { asSubmission, type Published } from "../published";
import { ReferenceRuns } from "./ReferenceRuns";
import { replayOf } from "./replayOf";

export interface ReportInput {
  readonly gradebook: Gradebook;
  readonly criteria: readonly Criterion[];
  readonly upload: Upload | null;
  /** A label is a `Row.submission`. */
  readonly graded: readonly { label: string; code: Code; grade: Grade }[];
  readonly pairs: readonly (Pair & { matches: readonly Match[] })[];
  readonly published: Published;
  readonly grader: Grader;
  /** The same for every report of one class: the browser keeps what is entered under it. */
  readonly classId: string;
  readonly page: { script: string; style: string };
}

/** One HTML document that needs no other file and no network. */
export async function reportPage(input: ReportInput): Promise<string> {
  const report = reportOf(input);
  const dictionary = dictionaryOf(report);
  function pack<Kind extends keyof Packed>(kind: Kind, index: number, value: Packed[Kind]): string {
    const text = deflateRawSync(JSON.stringify(value), { dictionary }).toString("base64");
    return `<script type="text/plain" id="${packedId(kind, index)}">${text}</script>`;
  }

  const packed = input.pairs.map(({ matches }, index) => pack("matches", index, matches));
  const reference = new ReferenceRuns(input.grader, input.published);
  try {
    for (const [index, { code, grade }] of input.graded.entries()) {
      const failures = await failuresOf(grade, reference);
      packed.push(pack("work", index, { code, failures, notes: grade.notes }));
    }
  } finally {
    await reference.close();
  }
  return documentOf(report, packed, input.page);
}

function reportOf(input: ReportInput): Report {
  const { classId, gradebook, criteria, upload, graded, pairs, published } = input;
  const checks = new Map(
    graded.flatMap(({ grade }) => grade.verdicts.map(({ check }) => [check.number, check])),
  );
  const referenceIn = (language: Language): Code => ({
    language,
    files: [...asSubmission(published.reference, language).sources.values()],
  });
  return {
    classId,
    gradebook,
    criteria,
    upload,
    checks: [...checks.values()].map((check) => {
      const { number, sentence, points, half } = check;
      return { number, name: nameOf(check), sentence, points, half };
    }),
    graded: graded.map(({ label, grade }) => ({
      label,
      failed: failedIn(grade).map(({ check }) => check.number),
    })),
    pairs: pairs.map(({ first, second, similarity }) => ({ first, second, similarity })),
    reference: { typescript: referenceIn("typescript"), java: referenceIn("java") },
  };
}

function failedIn({ verdicts }: Grade): Verdict[] {
  return verdicts.filter(({ failure }) => failure !== null);
}

async function failuresOf(grade: Grade, reference: ReferenceRuns): Promise<Failure[]> {
  const failures: Failure[] = [];
  for (const verdict of failedIn(grade)) {
    const { check, because = null, failure } = verdict;
    const lines = because === null ? (failure ?? []) : [];
    const replay = await replayOf(verdict, reference);
    failures.push({ number: check.number, because, lines, replay });
  }
  return failures;
}

function documentOf(
  report: Report,
  packed: readonly string[],
  { script, style }: ReportInput["page"],
): string {
  const policy = `default-src 'none'; script-src ${sourceOf(script)}; style-src ${sourceOf(style)}; img-src data:; font-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Class review</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript.</noscript>
<script type="application/json" id="${REPORT_ID}">${JSON.stringify(report).replaceAll("<", "\\u003c")}</script>
${packed.join("\n")}
<script>${script}</script>
</body>
</html>
`;
}

/** How the policy names an inline script or style. A browser hashes it with plain line ends. */
function sourceOf(code: string): string {
  return `'sha256-${createHash("sha256").update(code.replace(/\r\n?/g, "\n")).digest("base64")}'`;
}
