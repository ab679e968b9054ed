/** Gradescope's own words. */
export const VISIBILITIES = ["visible", "after_due_date", "after_published", "hidden"] as const;

/** What a report needs to know of the course, beyond the checks. */
export interface Terms {
  readonly readabilityPoints: number;
  readonly offlineShown: (typeof VISIBILITIES)[number];
}

export const USUAL_TERMS: Terms = { readabilityPoints: 10, offlineShown: "after_due_date" };

export function readabilityNote({ readabilityPoints }: Terms): string[] {
  if (readabilityPoints === 0) return [];
  return [
    `The ${readabilityPoints} points for readability are given by a person, and are not in this score.`,
  ];
}
