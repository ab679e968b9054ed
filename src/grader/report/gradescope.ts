import type { Grade } from "../Grader";
import { earned, inHalf, lessonOf, nameOf, outOf } from "./score";
import { readabilityNote, type Terms, USUAL_TERMS } from "./terms";

/** Gradescope's results.json. Students see `output` at once, so it says nothing of offline checks. */
export function gradescopeResults(
  { verdicts, notes }: Grade,
  terms: Terms = USUAL_TERMS,
  score: number = earned(verdicts),
): string {
  const output = [
    `Online checks: ${outOf(inHalf(verdicts, "online"))}`,
    ...readabilityNote(terms),
    ...notes,
  ];
  const results = {
    score,
    output: output.join("\n"),
    output_format: "text",
    visibility: "visible",
    stdout_visibility: "hidden",
    tests: verdicts.map((verdict) => ({
      name: nameOf(verdict.check),
      number: verdict.check.number,
      score: earned([verdict]),
      max_score: verdict.check.points,
      status: verdict.failure === null ? "passed" : "failed",
      output: lessonOf(verdict),
      output_format: "text",
      visibility: verdict.check.half === "online" ? "visible" : terms.offlineShown,
    })),
    extra_data: { format_version: 1 },
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
