// Output that is no part of the game costs once, and so does a cause that several checks meet.
import { describeJava } from "../support/java";
import { grade, javaSolution, solution } from "../support/submissions";

const misspelt = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [
      name,
      String(text).replaceAll("deactivate", "deActivate"),
    ]),
  );

test("a printed null is debugging output, except where an action has no message", async () => {
  const printing = ["EscapeRoom", "draw(): void {", "$& console.log(null);"];
  expect((await grade(solution(printing))).failed).toEqual(["3.6"]);
  const always = ["Action", "if (this.message !== null) ", ""];
  expect((await grade(solution(always))).causes).toEqual(["3.7"]);
});

test("a misspelt method is told once", async () => {
  expect((await grade(misspelt(solution()))).causes).toEqual(["3.3"]);
});

describeJava("in Java", () => {
  test("a message counts after a print() that left its line open", async () => {
    const open = (of, place) => grade(javaSolution([of, place, 'System.out.print("."); $&']));
    expect((await open("Action", "if (message")).failed).toEqual(["3.1"]);
    expect((await open("ClickableThing", "super.update();")).failed).toEqual([]);
  });

  test("a misspelt method is told once", async () => {
    expect((await grade(misspelt(javaSolution()))).causes).toEqual(["3.3"]);
  });

  test("a for-each loop over the things is told once, with its cause", async () => {
    const { lessons } = await grade(
      javaSolution([
        "EscapeRoom",
        /for \(int i = 0[^]*?get\(i\)/,
        "for (Thing one : allThings) { Action action = one",
      ]),
    );
    expect(lessons.match(/ConcurrentModificationException.*for-each/g)).toHaveLength(1);
  });

  test("a non-breaking space is called that", async () => {
    const { notes } = await grade(javaSolution(["Action", "public void", "public\u00a0void"]));
    expect(notes).toContain("non-breaking space");
  });
});
