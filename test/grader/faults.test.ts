import { FAULTS } from "../support/faults";
import { describeJava } from "../support/java";
import { grade, javaSolution, solution } from "../support/submissions";

const graded = new Map();
function inTypeScript(edits) {
  if (!graded.has(edits)) graded.set(edits, grade(solution(...edits)));
  return graded.get(edits);
}

describe("costs its own class alone, and is reported once", () => {
  test.each(Object.entries(FAULTS))("%s", async (_, { of, cause, typescript }) => {
    const { losers, causes } = await inTypeScript(typescript);
    expect(losers).toEqual([of]);
    // The whole game is an online check, so it cannot refer the student to an offline one.
    const isGameFirst = causes[0] === "6.3";
    expect(causes).toEqual(isGameFirst ? ["6.3", cause] : [cause]);
  });
});

describeJava("fails the same checks in Java as in TypeScript", () => {
  const { typescript, java } = FAULTS["act() has no parameter, and adds nothing"];
  const noArgument = ["EscapeRoom", /act\(.*allThings\)/, "act()"];
  const all = {
    ...FAULTS,
    "act() has no parameter, and the room gives it none": {
      typescript: [...typescript, noArgument],
      java: [...java, noArgument],
    },
  };

  // In Java alone, 6.3 may have a cause of its own: classes that do not compile together.
  const outline = ({ score, failed, causes }) => [
    score,
    failed,
    causes.filter((one) => one !== "6.3"),
  ];

  test.each(Object.entries(all))("%s", async (_, { typescript, java }) => {
    expect(outline(await grade(javaSolution(...java)))).toEqual(
      outline(await inTypeScript(typescript)),
    );
  });
});
