import { ENDINGS, type Language } from "../../grader/assignment";
import type { Check } from "../../grader/checks/check";
import type { Grader } from "../../grader/Grader";
import { findJdk } from "../../grader/java/jdk";
import { asSubmission, type Published } from "../published";
import type { RubricText } from "./RubricText";

/** A check that the reference fails would cost every student, so it is the rubric's mistake. */
export async function vetChecks(
  ownChecks: readonly Check[],
  text: RubricText,
  grader: Grader,
  { reference }: Published,
): Promise<void> {
  for (const language of Object.keys(ENDINGS) as Language[]) {
    if (language === "java" && !hasJdk()) continue;
    const { verdicts } = await grader.grade(asSubmission(reference, language), ownChecks);
    verdicts.forEach(({ failure }, index) => {
      const message = `fails on the reference solution's ${ENDINGS[language]} files`;
      if (failure !== null) throw text.fault(["ownChecks", index], message, failure);
    });
  }
}

function hasJdk(): boolean {
  try {
    findJdk();
    return true;
  } catch {
    return false;
  }
}
