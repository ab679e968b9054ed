import { nameOf } from "../../grader/report/score";
import { VISIBILITIES } from "../../grader/report/terms";
import { RUBRIC_VERSION, USUAL_RUBRIC } from "./Rubric";

const OWN_CHECK = `  - number: 7.1
    of: ClickableThing
    half: offline
    title: a click near the corner
    points: 1
    sentence: A press just inside the top left corner is a click.
    needs: [4.7]
    cases:
      - steps:
          - { call: Thing.setProcessing, args: [$processing] }
          - { create: action, class: Action, args: [Ring.] }
          - { create: bell, class: ClickableThing, args: [bell, 100, 200, $action] }
          - play: [bell]
            mouse: [[101, 201, up], [101, 201, down], [101, 201, up]]
            expect: [null, the action, null]`;

/** The rules that hold without a rubric, as a file to edit. */
export function usualRubricText(): string {
  const { checks, latePenalty, offlineShown, readability } = USUAL_RUBRIC;
  const points = checks.map(
    (check) =>
      `  ${`${check.number}: ${check.points}`.padEnd(10)}# ${check.half}, ${nameOf(check)}`,
  );
  const criteria = readability.map(
    ({ title, points, asks }) => `  - title: ${title}\n    points: ${points}\n    asks: ${asks}`,
  );
  return `# Your course's rules. Give this file to grade, starter and gradescope with --rubric.
# Whatever you leave out stays as it is here.
version: ${RUBRIC_VERSION}

# timeZone: America/Chicago
# deadline: 2030-03-07 21:59

# Taken off the points earned, for each day begun after the deadline and the grace.
latePenalty:
  percentPerDay: ${latePenalty.percentPerDay}
  atMost: ${latePenalty.atMost}
  graceMinutes: ${latePenalty.graceMinutes}

# When students see the offline checks: ${VISIBILITIES.join(", ")}.
offlineShown: ${offlineShown}

# Write drop in place of a check's points to leave it out.
points:
${points.join("\n")}

# What a person marks.
readability:
${criteria.join("\n")}

# Checks of your own. To try this one, take away the "# " before each of its lines.
ownChecks:
${OWN_CHECK.replace(/^/gm, "# ")}
`;
}
