// Java as students send it: see "Java" in docs/grading.md.
import { ALL_CHECKS } from "../../src/grader/checks/all";
import { readSubmission } from "../../src/grader/submission/readSubmission";
import { scratch } from "../support/files";
import { describeJava } from "../support/java";
import { grade, grader, inFolder, javaSolution } from "../support/submissions";

const each = (change, files = javaSolution()) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text, name)]));
const withRoom = (path) =>
  javaSolution(["EscapeRoom", '"rooms" + File.separator + "computerCenter.room"', path]);
const COMMENT = "// Jos\xe9\x92s work \x96 week 5\r\n";

describeJava("Java that is right", () => {
  test.each([
    [
      "CRLF and Windows-1252",
      each((text) => Buffer.from(COMMENT + text.replaceAll("\n", "\r\n"), "latin1")),
    ],
    [
      "a logger, a date, a pause and a full path",
      javaSolution(
        [
          "Action",
          "private Thing thing;",
          '$& static final java.util.logging.Logger LOG = java.util.logging.Logger.getLogger("a");',
        ],
        [
          "Action",
          "if (message",
          `LOG.info(new java.util.Date() + " " + java.time.LocalTime.now());
          try { Thread.sleep(99999); System.err.println(new java.io.File("rooms").getCanonicalPath()); }
          catch (Exception ignored) {} $&`,
        ],
      ),
    ],
    ["a byte-order mark", each((text) => `\uFEFF${text}`)],
    [
      "an Eclipse project, with a package and a test that needs JUnit",
      {
        ...inFolder(
          "P5/src/edu/p5/",
          each((text) => `/* See ThingTest. */ package edu.p5;\nimport edu.p5.*;\n${text}`),
        ),
        "P5/src/edu/p5/ThingTest.java":
          "package edu.p5; class ThingTest { @org.junit.Test void a() {} }",
        "P5/bin/edu/p5/Thing.class": "\xca\xfe",
        "P5/.classpath": "<classpath/>",
        "P5/core.jar": "PK",
      },
    ],
    [
      "a helper in another package, imported statically",
      {
        ...javaSolution(
          ["EscapeRoom", /^/, "import static util.Größe.WIDTH;\n"],
          ["EscapeRoom", "800", "WIDTH"],
        ),
        "util/Größe.java": "package util; public class Größe { public static int WIDTH = 800; }",
      },
    ],
    ["an unused import that we lack", each((text) => `import javafx.scene.Node;\n${text}`)],
    ["a doubled separator", withRoom('"rooms/" + File.separator + "computerCenter.room"')],
    ["the wrong letter case", withRoom('"Rooms/ComputerCenter.room"')],
    ["a backslash", withRoom('".\\\\rooms\\\\computerCenter.room"')],
    ["an absolute path", withRoom('new File("rooms/computerCenter.room").getAbsolutePath()')],
    [
      "floats for a position",
      javaSolution(["VisibleThing", "(image, x, y)", "(image, (float) x, y + 0f)"]),
    ],
    [
      "a look for the file before reading it",
      javaSolution([
        "EscapeRoom",
        "int lineNumber = 1;",
        `$& if (!new File(filename).exists() || !new File("images/key.png").isFile()) {
          System.out.println("WARNING: Unable to find or load file: " + filename); return; }`,
      ]),
    ],
  ])("gets full marks with %s", async (_, files) => {
    expect(await grade(files)).toMatchObject({ score: 40, notes: "" });
  });

  test("a numbered copy is compiled as its class, and the note says which", async () => {
    const older = javaSolution(["Action", "thing.activate();", ""]);
    const { score, notes } = await grade({
      ...older,
      "Action-1.java": javaSolution()["Action.java"],
    });
    expect([score, notes]).toEqual([40, expect.stringContaining("Action-1.java was graded")]);
  });
});

describeJava("Java that is wrong", () => {
  test.each([
    ["a syntax error", ["Thing", /^/, "\n\nint = ;"], /^Thing\.java:3: does not compile/],
    ["a cut-off file", ["Thing", /}\s*$/, ""], /^Thing\.java:\d+: .*end of file/],
    ["an empty file", ["Thing", /[^]*/, ""], /^Thing\.java has no class Thing/],
    ["an unknown name", ["Action", "message != null", "text != null"], /symbol: variable text/],
    ["more of Processing", ["EscapeRoom", "size(800, 600);", "$& frameRate(9);"], /Of Processing/],
    ["a scaled picture", ["VisibleThing", "(image, x, y)", "(image, x, y, 9, 9)"], /Of Processing/],
  ])("%s costs one class, and is named", async (_, edit, note) => {
    const { losers, notes } = await grade(javaSolution(edit));
    expect([losers, notes]).toEqual([[edit[0]], expect.stringMatching(note)]);
    expect(notes).not.toContain("submitted");
  });

  test("a misspelt method costs its own class, and not those that call it", async () => {
    const { losers, lessons } = await grade(javaSolution(["Thing", "isActive()", "isactive()"]));
    expect(losers).toEqual(["Thing"]);
    expect(lessons).toContain("Thing has no method isActive() that other classes can call.");
    expect(lessons).toMatch(/Not run: \w+\.java:\d+: does not compile: .*isActive/);
  });

  test("a helper that does not compile is named beside the class that needs it", async () => {
    const files = javaSolution(["EscapeRoom", "800", "Sizes.WIDTH"]);
    const { losers, notes } = await grade({ ...files, "Sizes.java": "class Sizes { int }" });
    expect([losers, notes]).toEqual([["EscapeRoom"], expect.stringContaining("Sizes.java:1")]);
  });

  test("comparing names with == is seen", async () => {
    const { failed } = await grade(javaSolution(["Thing", "NAME.equals(name)", "NAME == name"]));
    expect(failed).toEqual(expect.arrayContaining(["3.2", "6.3"]));
  });

  test("another room's name is seen", async () => {
    expect((await grade(withRoom('"rooms/test.room"'))).lessons).toContain("rooms/test.room");
  });

  test("an error that the loader hides is shown with its line", async () => {
    const edit = ["ClickableThing", "this.action = action;", "$& name.charAt(99);"];
    const { lessons } = await grade(inFolder("src/", javaSolution(edit)));
    expect(lessons).toMatch(/StringIndexOutOfBoundsException.*\(src\/ClickableThing\.java:11\)/);
  });

  test("a printed stack trace has only the student's own frames", async () => {
    const files = javaSolution(["Thing", "return null;", "new Error().printStackTrace(); $&"]);
    const checks = ALL_CHECKS.filter(({ number }) => number === "3.4");
    const { verdicts } = await grader.grade(await readSubmission(scratch(files)), checks);
    expect(verdicts[0].debugging).toEqual(["Error", "\tat Thing.update(Thing.java:48)"]);
  });

  test("class files alone are pointed out", async () => {
    const { score, notes } = await grade({ "Thing.class": "" });
    expect([score, notes]).toEqual([0, expect.stringContaining("Thing.class is compiled")]);
  });
});
