// report.html, as `grade --all` writes it.
import { join } from "node:path";
import { digestOf } from "../../src/cli/class/ResultsFolder";
import { describeInBrowser, LAPTOP, newContext, PHONE, violationsOf } from "../support/browser";
import { FAULTS } from "../support/faults";
import { root } from "../support/files";
import { editGradebook, READABILITY, tableIn, textIn } from "../support/gradebooks";
import { describeJava } from "../support/java";
import { gradedClass, openReport, otherSolution } from "../support/review";
import { inFolder, javaSolution, solution } from "../support/submissions";

const MARKUP = `</script><!--<script><img src=x onerror="window.ran=1">`;
const withFaults = (...names) => solution(...names.flatMap((name) => FAULTS[name].typescript));
const sent = (n, files, late = "") => inFolder(`in/student0${n}_${late}1${n}_50${n}_`, files);

const CANVAS = {
  ...sent(1, withFaults("the corner jumps to the pointer")),
  ...sent(
    2,
    withFaults("a point's height is measured by the width", "an inactive target counts"),
    "LATE_",
  ),
  ...sent(
    3,
    solution(
      ["Action", "println(this.message)", `println(this.message + '${MARKUP}\u202e')`],
      ["DraggableThing", "private isDragging", "isDragging"],
      ["DraggableThing", /this\.move\(.*/, "throw new Error('<b>Stuck</b>');"],
    ),
  ),
  ...sent(4, otherSolution("plain-typescript")),
  ...sent(5, otherSolution("plain-typescript")),
  "roster.csv": [
    "Student,ID,SIS User ID,SIS Login ID,Section,Escape room (6)",
    "Points Possible,,,,,50",
    ...[1, 2, 3, 4, 5, 6].map(
      (n) => `Student 0${n}${n === 3 ? " <i>\u202e</script>" : ""},1${n},00${n},s${n},A,`,
    ),
  ].join("\n"),
};
const THIRD = "Student 03 <i>‹U+202E›</script>";

const failure = (page, number) =>
  page.getByRole("article").filter({ hasText: new RegExp(`^${number} `) });
const picturesIn = (card) =>
  card.getByRole("img").evaluateAll((all) => all.map((one) => one.ariaLabel));
const eventsIn = (card) => card.locator("figure ul").allInnerTexts();

describeInBrowser("the class's report", () => {
  let term;
  beforeAll(() => (term = gradedClass(CANVAS, "--roster", "roster.csv")), 120_000);

  test.each([
    ["laptop", LAPTOP],
    ["phone", PHONE],
  ])(
    "every screen is accessible, fits a %s and asks for nothing",
    async (_, device) => {
      const { page, faults, open, press, field, toClass, heading } = await openReport(term, {
        device,
      });
      async function expectSound() {
        expect(await violationsOf(page)).toEqual([]);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width).toBe(device.viewport.width);
      }
      await open("Student 01");
      await field("Names").fill("9");
      await expectSound();
      await open(THIRD);
      await press("Code");
      await expectSound();
      await toClass();
      await expectSound();
      await page.getByRole("link", { name: "Student 04 · Student 05" }).click();
      await heading("alike");
      await expectSound();
      expect(faults).toEqual([]);
    },
    180_000,
  );

  test("the list is narrowed by a failed check, a score, a state or a search, and is sorted", async () => {
    const { page, press, listed } = await openReport(term);
    await press(/^5\.2 DraggableThing: dragging 2 of 5/);
    expect(await listed()).toEqual(["Student 01", THIRD]);
    await press("Scored 36 to 40: 4 students");
    expect(await listed()).toEqual(["Student 01", "Student 02", "Student 04", "Student 05"]);
    await press("Late 1");
    expect(await listed()).toEqual(["Student 02"]);
    await press("Sent nothing 1");
    expect(await listed()).toEqual(["Student 06"]);
    await press("Everyone 6");
    await press(/^Checks/);
    expect((await listed()).slice(0, 3)).toEqual(["Student 06", THIRD, "Student 01"]);
    await page.getByRole("searchbox").fill("STUDENT 14");
    expect(await listed()).toEqual(["Student 04"]);
  });

  test("a replay opens at the frame that goes wrong, and steps back to where both agree", async () => {
    const { page, open } = await openReport(term);
    await open("Student 01");
    const card = failure(page, "5.2");
    expect(await card.locator(".caption").textContent()).toMatch(
      /^Frame 4: .*\(135, 222\).*down.*wrong/,
    );
    expect(await picturesIn(card)).toEqual(["key at (110, 205)", "key at (120, 215)"]);
    expect(await card.innerText()).toMatch(/Expected\s+\["key at \(125, 212\)"\][^]*Given/);
    await card.getByRole("button", { pressed: true }).press("ArrowLeft");
    expect(await picturesIn(card)).toEqual(["key at (100, 200)", "key at (100, 200)"]);
    expect(await page.locator(".following").innerText()).toMatch(/5\.8 [^]*builds on 5\.2/);
  });

  test("a replay shows a point, a target that is never drawn, what was returned and what was thrown", async () => {
    const { page, open } = await openReport(term);
    await open("Student 02");
    expect(await picturesIn(failure(page, "4.11"))).toEqual(Array(2).fill("koala at (100, 200)"));
    expect(await eventsIn(failure(page, "4.11"))).toEqual(
      [false, true].map((answer) => `koala.isOver(130, 241) returned ${answer}`),
    );
    expect((await picturesIn(failure(page, "5.13")))[1]).toContain(
      "chest (inactive) at (170, 210)",
    );
    expect(await eventsIn(failure(page, "5.13"))).toEqual(
      ["null", '"the action"'].map((answer) => `key.update() returned ${answer}`),
    );
    await open(THIRD);
    expect((await eventsIn(failure(page, "5.2")))[1]).toContain("threw Error: <b>Stuck</b>");
  });

  test("a student's text stays text, and the page runs no script but its own", async () => {
    const { page, open, press } = await openReport(term);
    await open(THIRD);
    expect(await failure(page, "3.1").innerText()).toContain("</script><!--<script><img src=x");
    await press("Code");
    expect(await page.locator(".listing").textContent()).toContain(`${MARKUP}‹U+202E›`);
    expect(await page.locator("img, b, i").count()).toBe(0);
    await page.evaluate(() => {
      const script = Object.assign(document.createElement("script"), { text: "window.ran = 1" });
      document.body.append(script);
    });
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  test("a fact leads to its line, in highlighted code", async () => {
    const { page, open, press } = await openReport(term);
    await open(THIRD);
    await press("Code");
    await press(/isDragging is public.* DraggableThing\.ts:8$/);
    const line = page.locator(".line:has(.current)");
    expect(await line.textContent()).toBe("  isDragging: boolean = false;");
    expect(await line.locator(".tok-typeName").textContent()).toBe("boolean");
    const { y } = await line.boundingBox();
    expect(y > 0 && y < LAPTOP.viewport.height).toBe(true);
  });

  test("a pair is shown side by side, and both sides move to each match", async () => {
    const { page, press, heading } = await openReport(term);
    await page.getByRole("link", { name: "Student 04 · Student 05" }).click();
    await heading("100% alike");
    const current = () =>
      page.locator(".pane").evaluateAll((panes) =>
        panes.map((pane) => ({
          text: [...pane.querySelectorAll(".current")].map((one) => one.textContent).join(""),
          top: pane.scrollTop,
        })),
      );
    const [start] = await current();
    await press("Previous match");
    const [first, second] = await current();
    expect(second).toEqual(first);
    expect(first.text).not.toBe(start.text);
    expect(first.top).toBeGreaterThan(start.top);
  });

  test("marks are entered by keyboard, survive a reload, and reach both downloads", async () => {
    const { page, press, heading, field, total, state, download, open } = await openReport(term);
    await press("Unmarked 5");
    await open("Student 01");
    await field("Comments").fill("2,5");
    expect(await total()).toBe("36.5 of 50");
    await press("Full points for the rest");
    await field("Comment").fill('=Good,\nbut "terse".');
    await field("Readability").focus();
    await page.keyboard.press("ControlOrMeta+Enter");
    for (const key of ["7", "Tab", "-", "1"]) await page.keyboard.press(key);
    await heading("Student 02");
    await page.reload();
    expect([await field("Readability").inputValue(), await total()]).toEqual(["7", "44.5 of 50"]);
    await page.keyboard.press("k");
    expect(await total()).toBe("46 of 50");
    expect(await state()).toBe("Marks for 2 students are not downloaded yet.");

    const upload = tableIn(await download("upload.csv"));
    expect(upload.slice(1, 3).map((row) => row["Escape room (6)"])).toEqual(["46", "44.5"]);
    expect(tableIn(await download("gradebook.csv")).slice(0, 2)).toMatchObject([
      {
        [READABILITY]: "9.5",
        "readability in parts": "Comments: 2.5 | Names: 2 | Organisation: 3 | Layout: 2",
        "comment (by a person)": '\'=Good,\nbut "terse".',
      },
      { [READABILITY]: "7", "adjustment (by a person)": "-1", "total out of 50": "44.5" },
    ]);
    expect(await state()).toContain("The next run reads it");
  });

  test("an entry that is not valid is kept and pointed out, and does not count", async () => {
    const { page, open, field, toClass, download } = await openReport(term);
    await open("Student 01");
    await field("Readability").fill("11");
    await page.reload();
    expect(await field("Readability").inputValue()).toBe("11");
    await page.getByText("Readability must be a number from 0 to 10.").waitFor();
    await toClass();
    await page.getByText("These entries are not valid").waitFor();
    expect(tableIn(await download("gradebook.csv"))[0][READABILITY]).toBe("");
  });

  test("two tabs see each other's entries, and erase none", async () => {
    const context = await newContext();
    const [one, other] = [await openReport(term, { context }), await openReport(term, { context })];
    for (const tab of [one, other]) await tab.open("Student 01");
    await one.field("Readability").fill("6");
    await other.field("Adjustment").fill("1");
    for (const tab of [one, other]) await tab.page.getByText("43.5 of 50").waitFor();
    await one.page.reload();
    expect(await one.total()).toBe("43.5 of 50");
  });

  test("with storage full, the page says so and the marks can still be downloaded", async () => {
    const before = () => {
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    };
    const { page, open, field, download } = await openReport(term, { before });
    await open("Student 01");
    await field("Readability").fill("6");
    await page.getByText("This browser is not keeping what you enter").waitFor();
    expect(tableIn(await download("gradebook.csv"))[0][READABILITY]).toBe("6");
  });

  test("entries of version 1 are read, follow a student's id, and are shown if their student has gone", async () => {
    const { page, open, field, total } = await openReport(term);
    const entries = JSON.parse(textIn(root, "test/fixtures/stored/review.v1.json"));
    await page.evaluate(
      ([prefix, entries]) => {
        for (const name in entries) localStorage[prefix + name] = JSON.stringify(entries[name]);
        localStorage[`${prefix}comment:student04_14`] = "{";
      },
      [`p5-escape-room:review:v1:${digestOf(term.grades)}:`, entries],
    );
    await page.reload();
    await page.getByText("left-the-course, comment: “See me.”").waitFor();
    await open("Student 01");
    expect([await field("Comments").inputValue(), await total()]).toEqual(["2,5", "45 of 50"]);
    await open("Student 02");
    expect(await field("Adjustment").inputValue()).toBe("-2");
  });

  test("the libraries' licences travel with the page", () => {
    expect(textIn(term.grades, "report.html")).toMatch(
      /@lezer\/java\s+MIT License[^]*papaparse\s+The MIT/,
    );
  });
});

describeInBrowser("a group's report, from one run to the next", () => {
  const member = (n) =>
    `  - :name: Student 0${n}\n    :sid: '00${n}'\n    :email: s${n}@example.edu\n`;
  const newTerm = () =>
    gradedClass({
      ...inFolder("in/submission_71/", solution()),
      "in/submission_metadata.yml": `---\nsubmission_71:\n  :submitters:\n${member(1)}${member(2)}`,
    });
  const marksIn = ({ grades }) => tableIn(grades, "gradebook.csv").map((row) => row[READABILITY]);

  test("a download is read by the next run, later entries outlast it, and a cleared mark stays cleared", async () => {
    const term = newTerm();
    const { page, open, field, download, state } = await openReport(term);
    async function runWith(name, meanwhile = async () => {}) {
      await download("gradebook.csv", join(term.grades, name));
      await meanwhile();
      term.run();
      await page.reload();
    }
    await open("Student 02");
    await field("Readability").fill("7");
    await runWith("gradebook (1).csv", () => field("Readability").fill("8"));
    expect(marksIn(term)).toEqual(["7", "7"]);
    expect(await field("Readability").inputValue()).toBe("8");
    expect(await state()).toContain("2 students are not downloaded");

    await field("Readability").fill("");
    await runWith("gradebook (2).csv");
    expect(marksIn(term)).toEqual(["", ""]);
    expect([await state(), await page.locator("main .notice").count()]).toEqual(["", 0]);
  });

  test("a mark that was changed in the gradebook counts, until the entry is chosen over it", async () => {
    const term = newTerm();
    const { page, open, field, total, press } = await openReport(term);
    await open("Student 01");
    await field("Readability").fill("7");
    await field("Adjustment").fill("1");
    editGradebook(term.grades, { submission_71: { [READABILITY]: 4 } });
    term.run();
    await page.reload();
    expect(await total()).toBe("45 of 50");
    expect(await page.locator("main .notice").innerText()).toContain("has “4”; you entered “7”");
    await page.getByRole("button", { name: "Use my entry", exact: true }).first().click();
    await press("Keep the gradebook’s");
    await page.reload();
    const totals = [await total()];
    await open("Student 02");
    // The adjustment is the first student's alone.
    expect([...totals, await total()]).toEqual(["48 of 50", "44 of 50"]);
  });
});

describeJava("in Java", () =>
  describeInBrowser("an instructor's own check", () => {
    const RUBRIC = `version: 1
readability: []
ownChecks:
  - { number: "7.1", of: VisibleThing, title: twice, points: 1, sentence: Moves add up., cases: [
      { only: java, steps: [
        { call: Thing.setProcessing, args: [$processing] },
        { create: cat, class: VisibleThing, args: [cat, 10, 20] },
        { call: cat.move, args: [5, 5] },
        { play: [cat], mouse: [[0, 0, up]] },
        { observe: things, expect: ["cat at (15, 25)"] } ] } ] }
`;
    test("is replayed beside the Java reference, under a rubric with no readability", async () => {
      const files = inFolder("in/one/", javaSolution(...FAULTS["move() sets the position"].java));
      const term = gradedClass({ ...files, "rubric.yml": RUBRIC }, "--rubric", "rubric.yml");
      const { page, open, field, press } = await openReport(term);
      await open("one");
      expect(await picturesIn(failure(page, "7.1"))).toEqual(["cat at (15, 25)", "cat at (5, 5)"]);
      expect(await field("Readability").count()).toBe(0);
      await press("Code");
      expect(await page.locator(".tok-keyword").allTextContents()).toContain("protected");
    }, 120_000);
  }),
);
