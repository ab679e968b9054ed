import { type Rubric, pointsOf, USUAL_RUBRIC } from "./Rubric";

const OFFLINE_SHOWN: Readonly<Record<Rubric["offlineShown"], string>> = {
  visible: "Each time you submit",
  after_due_date: "After the deadline",
  after_published: "When grades are published",
  hidden: "Only in your total",
};

/** Fills in the handout's {{blanks}}. */
export function handoutUnder(rubric: Rubric, handout: string): string {
  const inHalf = (half: string): number => pointsOf(rubric.checks.filter((c) => c.half === half));
  const blanks: Readonly<Record<string, string | number>> = {
    online: inHalf("online"),
    offline: inHalf("offline"),
    offlineShown: OFFLINE_SHOWN[rubric.offlineShown],
    readability: pointsOf(rubric.readability),
    rules: [...deadlineIn(rubric), ...criteriaIn(rubric), ...ownRulesIn(rubric)].join("\n\n"),
  };
  return handout
    .replace(/\{\{(\w+)\}\}/g, (_, blank: string) => String(blanks[blank]))
    .replace(/\n{3,}/g, "\n\n");
}

function deadlineIn({ deadline, latePenalty }: Rubric): string[] {
  const { percentPerDay, atMost, graceMinutes } = latePenalty;
  const sentences = [
    deadline && `**The deadline is ${deadline.words}.**`,
    percentPerDay > 0 &&
      `Late work loses ${percentPerDay}% of its points for each day begun, up to ${atMost}%.`,
    percentPerDay > 0 && graceMinutes > 0 && `The first ${graceMinutes} minutes are free.`,
  ];
  return [sentences.filter(Boolean).join(" ")];
}

function criteriaIn({ readability }: Rubric): string[] {
  const lines = readability.map(({ title, points, asks }) => `- ${title} (${points}). ${asks}`);
  return lines.length > 0 ? ["Readability is marked for:", lines.join("\n")] : [];
}

/** Only the online ones: an offline check is the instructor's secret. */
function ownRulesIn({ checks }: Rubric): string[] {
  const ours = new Set(USUAL_RUBRIC.checks.map(({ number }) => number));
  const lines = checks
    .filter(({ number, half }) => half === "online" && !ours.has(number))
    .map(({ number, of, sentence }) => `- ${number}, \`${of}\`: ${sentence}`);
  return lines.length > 0 ? ["Your instructor has added these checks:", lines.join("\n")] : [];
}
